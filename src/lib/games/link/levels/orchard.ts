export default `
level: apple
goal: clear
kinds: 12
deal: 5
. . . . o o . .
. . . o o . . .
. o o o o o o .
o o o o o o o o
o o o o o o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. o o . . o o .

level: heart
goal: clear
kinds: 14
deal: 3
. o o . . o o .
o o o o o o o o
o o o o o o o o
o o o o o o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . o o o o . .
. . . o o . . .

level: egg
goal: free
kinds: 16
deal: 6
. . . o o . . .
. . o o o o . .
. o o o o o o .
. o c o o c o .
o o o o o o o o
o o o c c o o o
o o o o o o o o
o o c o o c o o
. o o o o o o .
. . o o o o . .

level: tree
goal: time 160
kinds: 16
deal: 2
. . o o o o . .
. o o o o o o .
o o o o o o o o
o o o o o o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . . o o . . .
. . . o o . . .
. . o o o o . .

level: tulip
goal: chain 6
kinds: 16
deal: 4
o . . o o . . o
o o . o o . o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . . o o . . .
o . . o o . . o
o o . o o . o o
. o o o o o o .
. . . o o . . .

level: cottage
goal: time 100
kinds: 15
deal: 4
. . . o o . . .
. . o o o o . .
. o o o o o o .
o o o o o o o o
o o o o o o o o
o # o o o o # o
o o o o o o o o
o o o . . o o o
o o o . . o o o

level: pear
goal: clear
gravity: down
kinds: 16
deal: 4
. . . . o o . .
. . . o o . . .
. . o o o o . .
. . o o o o . .
. o o o o o o .
o o o o o o o o
o o o o o o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .

level: basket
goal: free
kinds: 16
. . o o o o . .
. o o . . o o .
. o . . . . o .
o o o o o o o o
o o c o o c o o
o o o o o o o o
o c o o o o o c
. o o c c o o .
. o o o o o o .
. . o o o o . .

level: carrot
goal: time 105
gravity: up
kinds: 16
deal: 2
o o . o o . o o
. o o o o o o .
. . . o o . . .
o o o o o o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. o o o o o o .
. . o o o o . .
. . . o o . . .

level: butterfly
goal: chain 7
kinds: 16
deal: 6
o o . . . . o o
o o o . . o o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . o o o o . .
. o o o o o o .
o o o o o o o o
o o o . . o o o
o o . . . . o o

level: rabbit
goal: free
kinds: 16
deal: 3
. o o . . o o .
. o o . . o o .
. c o . . o c .
. o o o o o o .
o o o c c o o o
o o # o o # o o
o o o o o o o o
o c o o o o c o
o o o c c o o o
. o o o o o o .

level: strawberry
goal: time 135
gravity: down
kinds: 16
deal: 2
. o . o o . o .
. . o o o o . .
. o o o o o o .
o o o o o o o o
o o # o o # o o
o o o o o o o o
o o o o o o o o
. o o o o o o .
. o o o o o o .
. . . o o . . .
`;
