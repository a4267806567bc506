export default `
level: saucer
goal: clear
kinds: 16
deal: 4
. . . o o . . .
. . o o o o . .
. o o o o o o .
p o o o o o o o
o o o o o o o o
o o o o o o o p
o o o o o o o o
. o o o o o o .
. o . . . . o .
o o . . . . o o

level: star
goal: clear
kinds: 16
deal: 4
. . . o o . . .
. . . o o . . .
. . o p p o . .
o o o o o o o o
o o o o o o o o
. p o o o o o .
. o o o o o o .
. o o o o p o .
o o o . . o o o
o o . . . . o o

level: rocket
goal: time 70
gravity: up
kinds: 15
deal: 6
. . . o o . . .
. . o o o o . .
. . o p p o . .
. o o . . o o .
. o o o o o o .
. o r o o r o .
. o o o o o o .
o o p o o p o o
o o o o o o o o
o . . o o . . o

level: alien
goal: free
kinds: 16
deal: 4
. o o o o o o .
o o c o o c o o
o p o v v o p o
o . . o o . . o
o . . c c . . o
o o o o o o o o
. o c n u c o .
. o o p o o o .
. . o o o o . .
. . . o o . . .

level: comet
goal: chain 6
kinds: 15
deal: 3
. . . . . o . o
. . . o . o o o
. . o o o o o .
. . o o p o o o
. o o o o o o o
o o r o i o o o
o p o o o r o .
o o i o o o o .
o o o o p o . .
. o o o o . . .

level: robot
goal: time 95
kinds: 16
deal: 7
.  .  .  o  o  .  .  .
.  o  o  o  o  o  o  .
.  o  #  o  o  #  o  .
.  o  p  o  o  p  o  .
.  .  o  o  o  o  .  .
o  k  l  l  l  l  k  o
o  o  I  o  o  I  o  o
o  .  o  11 o  o  .  o
.  .  o  o  o  o  .  .
.  o  o  .  .  o  o  .

level: planet
goal: clear
kinds: 16
deal: 5
. . o o o o . .
. o o p o o o .
. o o o o o o .
o o o o o o o o >
o o o o o o o o <
. o o ? ? o o .
. o o o p o o .
. o o o o o o .
. . o o o o . .

level: astronaut
goal: free
kinds: 16
. . o o o o . .
. o o c c o o .
. o . . . . o .
. o o o o o o .
o o p n u p o o
o c o I I o c o
o . c v v c . o
. . o o o o . .
. o o . . o o .
o o o . . o o o

level: invader
goal: time 100
kinds: 16
deal: 9
. o . . . . o .
. . o . . o . .
. o o o o o o .
o p # o o # p o
o o o 8 o o o o
o v ? o o ? v o
o o o n u o o o >
o . o o o o . o
o . o . . o . o
. o o . . o o .

level: satellite
goal: chain 9
kinds: 16
deal: 5
o o . . . . o o
o o . o o . o o
o p . o o . p o
o o o o o o o o
o o r I I r o o >
o o o o o o o o <
o n . o o . u o
o o . o o . o o
o o . . . . o o

level: sun
goal: free
kinds: 16
deal: 14
o  .  .  o  o  .  .  o
.  o  o  o  o  o  o  .
.  o  k  o  o  k  o  .
o  o  c  l  l  c  o  o
o  p  l  c  c  l  p  o
o  o  v  l  l  v  o  o
o  o  o  c  o  o  14 o
.  o  ?  o  o  ?  o  .
.  o  o  o  o  o  o  .
o  .  .  o  o  .  .  o

level: trophy
goal: time 120
kinds: 16
deal: 18
o  o  o  o  o  o  o  o
o  k  p  I  I  p  k  o
o  .  o  8  o  o  .  o
o  v  l  l  l  l  v  o
.  o  n  o  o  u  o  .  >
.  .  r  ?  ?  r  .  .
.  .  o  o  o  o  .  .
.  .  o  18 o  o  .  .
.  o  o  o  o  o  o  .  <
o  o  o  o  o  o  o  o
`;
