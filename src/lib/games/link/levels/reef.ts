export default `
level: scallop
goal: clear
kinds: 16
. . o o o o . .
. u o o o o n .
o o o o o o o o
o o o n u o o o
n o o o o o o u
o o o o o o o o
. o o o o o o .
. . o o o o . .
. o o o o o o .

level: starfish
goal: clear
kinds: 16
deal: 2
. . . o o . . .
. . . o o . . .
. . o n u o . .
o o o o o o o o
o u o o o o n o
. o o n u o o .
. . o o o o . .
. o o o o o o .
o o u . . n o o
o o . . . . o o

level: anchor
goal: time 75
kinds: 16
deal: 4
. . o o o o . .
. . o . . o . .
. . o o o o . .
o o o u n o o o
. . . o o . . .
o . . n u . . o
o o . o o . o o
o o . o o . o o
o n o o o o u n
. o o o o o o .

level: jellyfish
goal: free
gravity: up
kinds: 16
deal: 2
. . o o o o . .
. o c o o c o .
o o n u u n o o
o o c o o c o o
o o u c c n o o
o o o o o o o o
o . o . . o . o
o . o . . o . o
o . o . . o . o
. o . o o . o .

level: whale
goal: chain 6
kinds: 16
deal: 5
. o . o . . . .
. . o . . o . o
. . o . . o o o
. o o o o . o .
o o u n o o o o
o # o o o r o o >
o o o u o n o o
o o r o o o o o
. o o o o o . .

level: crab
goal: time 125
kinds: 16
deal: 2
o o . . . . o o
o n . . . . u o
o o . o o . o o
. o o o o o o .
o o # o o # o o
o n u i i u n o
o o o o o o o o
. o 8 n u o o .
o o . o o . o o
o . . . . . . o

level: seahorse
goal: clear
kinds: 14
deal: 3
. . o o o o . .
o o o o # o o .
o o o n o o o .
. . . o o u o o
. . o o o o o o
. o n o o u o .
. o o o o o . .
. . o o o o . .
o . . o o o . .
o o o o o . . .

level: octopus
goal: free
kinds: 16
deal: 5
. . o o o o . .
. o c o o c o .
o o o o n u o o
o o # c c # o o
o ? o o o o ? o
. o c u n c o .
o o o o o o o o >
o . o . . o . o
o . o . . o . o
o o . o o . o o

level: submarine
goal: time 90
kinds: 15
deal: 3
.  .  .  o  o  o  .  .
.  .  .  o  .  .  .  .
.  .  o  o  o  o  .  .
.  o  o  k  o  o  o  .
o  n  o  l  l  u  o  o
o  #  l  #  l  #  o  o
o  u  l  l  o  n  o  o  >
o  o  o  o  o  o  14 o
.  o  o  o  o  o  .  o
.  .  o  o  o  .  .  .

level: palm
goal: chain 6
kinds: 16
deal: 5
. o o . . o o .
o o o o o o o o
o n o r u o u o
o o o o o o o o
o . o n u o . o
. . . o o . . .
. . . o o . . .
. . o o o o . .
o o ? o o ? o o
o o o o o o o o <

level: trident
goal: free
kinds: 16
o o . o o . o o
o o . c c . o o
o n . o o . u o
o c . o o . c o
o o I o o I o o
. o n c c u o .
. . o o o o . .
. . . o o . . .
. . . o o . . .
. . o o o o . .

level: lighthouse
goal: time 95
kinds: 16
deal: 2
.  .  .  o  o  .  .  .
o  .  o  o  o  o  .  o
.  o  k  o  o  k  o  .
.  .  l  l  l  l  .  .
.  .  o  n  u  o  .  .
.  o  12 o  o  o  o  .
.  o  n  I  I  u  o  .
.  o  ?  o  o  ?  o  .
o  o  o  o  o  18 o  o  >
o  o  o  o  o  o  o  o  <
`;
