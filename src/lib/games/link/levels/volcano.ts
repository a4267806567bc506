export default `
level: bomb
goal: clear
kinds: 16
.  .  .  .  .  o  o  .
.  .  .  o  o  .  .  .
.  .  o  o  o  o  .  .
.  o  o  o  o  o  o  .
o  o  o  o  o  o  o  8
o  o  o  o  o  o  o  o
14 o  o  o  o  o  o  o
o  o  o  o  o  o  o  o
.  o  o  o  o  o  o  .
.  .  o  o  o  o  .  .

level: flame
goal: clear
kinds: 15
deal: 18
.  .  .  o  .  .  .  .
.  .  o  o  o  .  .  .
.  .  o  o  o  .  .  o
o  .  o  o  o  o  .  o
o  o  o  o  o  o  8  o
o  o  o  o  o  o  o  o
o  o  o  o  o  o  o  o
o  14 o  .  .  o  o  o
o  o  o  .  .  o  o  o
.  o  o  o  o  o  o  .

level: bone
goal: time 85
kinds: 16
.  o  o  .  .  o  o  .
o  o  o  o  o  o  o  o
o  o  8  o  o  o  o  o
.  o  o  o  o  o  o  .
.  .  .  o  o  .  .  .
.  .  .  o  o  .  .  .
.  o  o  o  o  o  o  .
o  o  o  o  o  14 o  o
o  o  o  o  o  o  o  o
.  o  o  .  .  o  o  .

level: dinosaur
goal: free
kinds: 16
deal: 11
.  .  .  .  o  o  o  o
.  .  .  .  o  #  o  o
.  .  .  .  o  o  o  o
o  .  .  o  o  o  11 .
o  .  o  c  o  o  o  .
o  o  o  c  o  o  o  .
o  o  c  r  o  c  o  .
.  o  o  o  c  o  o  .
.  .  o  o  .  o  o  .
.  .  o  o  .  o  o  .

level: lightning
goal: chain 6
kinds: 16
deal: 20
.  .  .  o  o  o  o  o
.  .  o  o  8  o  o  .
.  .  o  o  o  o  .  .
.  o  o  o  o  o  .  .
o  o  o  r  o  o  o  o
o  o  o  o  o  14 o  .
.  .  o  o  o  o  o  .
.  .  o  o  o  o  .  .
.  o  o  o  o  .  .  .
o  o  o  .  .  .  .  .

level: volcano
goal: time 105
kinds: 16
deal: 17
o  .  .  o  o  .  .  o
.  .  o  .  .  o  .  .
.  .  o  8  o  o  .  .
.  .  o  o  o  o  .  .
.  o  o  i  i  o  o  .
.  o  11 o  o  18 o  .
o  o  o  o  o  o  o  o
o  o  i  o  o  i  o  o
o  o  o  o  o  o  o  o
o  o  o  o  o  o  o  o

level: cactus
goal: clear
gravity: down
kinds: 16
deal: 10
.  .  .  o  o  .  .  .
.  .  .  o  o  .  o  o
o  o  .  o  o  .  o  o
o  o  .  o  o  .  11 o
o  o  .  o  o  o  o  o
o  o  o  o  o  o  o  .
.  o  o  o  o  .  .  .
.  .  .  o  o  .  .  .
o  o  o  o  o  o  o  o
.  o  o  o  o  o  o  .

level: dino-egg
goal: free
kinds: 16
deal: 12
.  .  .  o  o  .  .  .
.  .  o  o  o  o  .  .
.  o  8  o  o  o  o  .
.  o  ?  c  c  ?  o  .
o  o  o  o  o  o  o  o
o  c  o  .  .  o  c  o
o  .  o  o  o  o  .  o
o  o  i  c  c  i  14 o
.  o  o  o  o  o  o  .
.  .  o  o  o  o  .  .

level: skull
goal: time 75
kinds: 16
deal: 8
.  o  o  o  o  o  o  .
o  o  8  o  o  o  o  o
o  o  o  o  o  o  11 o
o  .  .  o  o  .  .  o
o  .  .  o  o  .  .  o
o  o  o  o  o  o  o  o  >
o  o  o  .  .  o  o  o
.  o  18 o  o  o  o  .
.  o  o  o  o  o  o  .
.  o  .  o  o  .  o  .

level: pickaxe
goal: chain 10
kinds: 15
deal: 3
.  .  o  o  o  o  .  .
.  o  o  o  o  8  o  .
o  o  r  o  o  r  o  o
o  o  o  o  o  o  o  o
o  o  .  o  o  .  o  o
o  .  .  o  o  .  .  o
.  .  o  o  o  o  .  .
.  .  o  14 o  o  .  .
.  .  o  o  o  o  .  .
.  .  o  o  o  o  .  .

level: hourglass
goal: clear
gravity: down
kinds: 16
deal: 17
o  o  o  o  o  o  o  o
o  k  o  o  o  o  8  o
.  o  o  o  o  o  o  .
.  .  l  l  l  l  .  .
.  .  .  o  o  .  .  .
.  .  .  o  o  .  .  .
.  .  o  o  o  o  .  .
.  o  l  14 l  l  o  .
o  o  o  o  o  o  o  o
o  o  o  o  o  o  o  o

level: dragon
goal: time 85
kinds: 16
deal: 14
o  .  .  .  .  .  .  o
o  o  .  o  o  .  o  o
o  o  o  o  o  8  o  o
o  I  o  o  o  o  I  o
o  #  o  ?  ?  o  #  o
o  11 o  o  o  o  o  o
.  o  o  r  r  o  o  .  >
.  o  i  18 o  i  o  .
.  o  #  o  o  #  o  .
.  .  o  o  o  o  .  .
`;
