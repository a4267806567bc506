export default `
level: lantern
goal: clear
kinds: 16
deal: 2
. . . o o . . .
. . r o o r . .
. o o o o o o .
o o o o o o o o
r o o o o o o r
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . o o o o . .
. . o . . o . .

level: drum
goal: clear
kinds: 16
deal: 4
o . . . . . . o
. o . . . . o .
. . o . . o . .
. o o o o o o .
o o o o o o o o
o r o o o o r o
o o o i i o o o
o o o o o o o o
o r o o o o r o
. o o o o o o .

level: fan
goal: time 140
kinds: 16
deal: 4
. . o o o o . .
. o r o o r o .
o o o o o o o o
o o o o o o o o
o o o r r o o o
o o o o o o o o
. o o o o o o .
. . o o o o . .
. . . o o . . .
. . o . . o . .

level: kite
goal: free
gravity: up
kinds: 16
. . . o o . . .
. . o o o o . .
. o c o o c o .
o o o r o o o o
o o c c c c o o
o o o o r o o o
. o o o o o o .
. . o o o o . .
. . . o o . . .
. . . . o o o o

level: firecracker
goal: chain 6
kinds: 16
. . . . . o o .
. . . o o . . .
. o o o o o o .
. o r o o r o .
. o o o o o o .
. o o o o o o .
. o o r r o o .
. o o o o o o .
. o o o o o o .
. o r o o r o .

level: pagoda
goal: time 100
kinds: 15
deal: 3
. . . o o . . .
. o o o o o o .
. . o i i o . .
o o o o o o o o
. o r i i r o .
. o o o o o o .
o o o o o o o o
. o i o o i o .
. o o . . o o .
o o r . . r o o

level: balloon
goal: clear
gravity: up
kinds: 16
deal: 5
. . o o o o . .
. o o o o o o .
o o r o o r o o
o o o o o o o o
o o o o o o o o
o o r o o r o o
. o o o o o o .
. . o o o o . .
. . . o o . . .
. . o o o o . .

level: teapot
goal: free
kinds: 16
deal: 4
. . . o o . . .
. . o o o o . .
o . o o o o . .
o . o o o o o o
o o c r o c . o
o o o c o o . o
. o c o i c o o
. o o i r o o .
. o o o o c o .
. . o o o o o .

level: gift
goal: time 105
gravity: down
kinds: 16
deal: 2
. o o . . o o .
. . o o o o . .
o o o i i o o o
r o o o o o o r
. o o i i o o .
. o o o o o o .
. o o I I o o .
. o o o o o o .
. r o i i o r .
. o o o o o o .

level: coin
goal: chain 8
kinds: 16
deal: 2
. . o o o o . .
. o o r r o o .
o o o o o o o o
o o i o o i o o
r o o . . o o r
o o o . . o o o
o o i o o i o o
o o o o o o o o
. o o r r o o .
. . o o o o . .

level: cake
goal: free
kinds: 16
deal: 2
. o . o o . o .
. o . o o . o .
. o o o o o o .
. o c I I c o .
. o o o o o o .
o o o o o o o o
o c i o o i c o
o r o c c o r o
o o o o o o o o
o o o o o o o o

level: lion-dance
goal: time 150
kinds: 16
deal: 3
o o . o o . o o
o o o o o o o o
. o I o o I o .
o o # o o # o o
o o o o o o o o
r o i I I i o r
o o . . . . o o
o o o o o o o o
. o i r r i o .
. o . o o . o .
`;
