export default `
level: leaf
goal: clear
kinds: 14
deal: 3
. . . . . o o o
. . . o o o o o
. . o o v o o o
. o o o o o o o
. o o o o o v o
o o v o o o o o
o o o o o o o .
o o o o o o . .
. o o o o . . .
o . . . . . . .

level: banana
goal: clear
kinds: 16
deal: 2
. . . . . . o o
. . . . . o o o
. . . . . o o o
. . . . o o v o
. . . . o o o o
. . . o o o o o
o . o o v o o o
o o o o o o o o
o o o v o o o .
. o o o o o . .

level: pineapple
goal: time 140
kinds: 16
deal: 6
. o . o o . o .
. . o o o o . .
. . . o o . . .
. o o o o o o .
o o v o o v o o
o o o o o o o o
o o o o o o o o
o o v o o v o o
o o o o o o o o
. o o o o o o .

level: parrot
goal: free
kinds: 16
deal: 2
. . o o o o . .
. o o # o o o .
o o o o c o o .
o . o v o o o .
. . o c o o o o
. . o o v c o o
. . o c o o o o
. . . o o c v o
. . o o . o o o
. . . . . . o o

level: snake
goal: chain 6
kinds: 16
deal: 2
. . o o o o o .
. o o o o # o o
. o v o . . . .
. o o o o o o .
. . o o r o o o
. . . . . o v o
. o o o o o o o
o o r o o o o o
o v o . . . . .
. o o o o o o o

level: monkey
goal: time 145
kinds: 16
deal: 3
. . o o o o . .
. o v o o v o .
o o o o o o o o
o o # o o # o o
o n o o o o u o
. o o ? ? o o .
. o o o o o o .
. o v . . v o .
. o o o o o o .
. . o o o o . .

level: hibiscus
goal: clear
kinds: 15
deal: 2
. . . o o . . .
. o o o o o o .
o o o o o o o o
o o o v v o o o
. o v . . v o .
o o o v v o o o
o o r o o r o o
. o o o o o o .
. o o . . o o .

level: elephant
goal: free
kinds: 15
deal: 3
. o o . . o o .
o o o o o o o o
o c o v v o c o
o o # o o # o o
o c o n u o c o
o o . c c . o o
o . . o o . . o
. . . o o . . .
. . . o o . o .
. . . . o o o .

level: pyramid
goal: time 90
kinds: 16
deal: 17
.  .  .  o  o  .  .  .
.  .  .  o  o  .  .  .
.  .  o  k  o  o  .  .
.  .  o  o  o  o  .  .
.  o  v  l  l  v  o  .
.  o  o  l  l  o  o  .
o  o  o  o  o  o  o  o  >
o  v  o  l  l  o  v  o
o  o  o  o  o  11 o  o
o  o  o  o  o  o  o  o

level: gecko
goal: chain 7
kinds: 16
. . . o o . . .
o . o o o o . o
o o o o o o o o
. . o v v o . .
. . r o o r . .
. . o o o o . .
o o o n u o o o
o . o o o o . o
. . . o o . . o
. . . . o o o .

level: mask
goal: clear
gravity: down
kinds: 16
deal: 5
o  o  .  o  o  .  o  o
o  o  o  o  o  o  o  o
o  v  o  ?  ?  o  v  o
o  .  .  o  o  .  .  o
o  o  o  o  o  o  o  o
o  I  o  o  o  o  I  o
o  o  v  .  .  v  o  o
.  o  o  o  o  o  o  .
.  o  o  11 o  o  o  .
.  .  o  o  o  o  .  .

level: tiger
goal: time 140
kinds: 16
deal: 15
o  o  .  .  .  .  o  o
o  k  o  o  o  o  k  o
.  o  v  o  o  v  o  .
o  o  o  o  o  8  o  o
o  #  l  o  o  l  #  o
o  n  l  l  l  l  u  o
o  o  o  o  o  o  o  o  >
o  v  ?  o  o  ?  v  o
.  o  o  o  o  14 o  .
.  .  o  o  o  o  .  .
`;
