export default `
level: ice-cream
goal: clear
kinds: 16
deal: 2
. . o o o o . .
. o i o o i o .
o o o i i o o o
o o o o o o o o
i o i o o i o i
. o o o o o o .
. . o o o o . .
. . o o o o . .
. . . o o . . .
. . . o o . . .

level: mitten
goal: clear
kinds: 16
deal: 3
. . . o o o o .
. . o o o o o o
. . o i o o i o
o o . o o o o o
o o o i o o i o
o o o o o o o o
o o o o o o o o
. . o o o o o .
. . i o i o i .
. . o o o o o .

level: fir
goal: time 170
kinds: 16
deal: 5
. . . i i . . .
. . o o o o . .
. o o o o o o .
i o o o o o o i
. . o i i o . .
. o o o o o o .
o o o o o o o o
i o o i i o o i
. . . o o . . .
. . . o o . . .

level: snowman
goal: free
kinds: 16
deal: 5
. . o o o o . .
. o o o o o o .
. o # o o # o .
. o o c o o o .
. . i i i i . .
. o o o o o o .
o o o i c o o o
o o o c i o o o
o o c o o c o o
. o o o o o o .

level: sock
goal: chain 6
kinds: 16
. . i i i i i .
. . o o o o o .
. . o o o o o .
. . o o o o o .
. . o i o i o .
. . o o o o o .
. o o o o o o .
o o o o o o o .
o i o o o i o .
o o o o o o . .

level: igloo
goal: time 130
kinds: 16
deal: 6
. . o I I o . .
. o o o o o o .
o i o i i o i o
o o o o o o o o
o I o o o o I o
o o o o o o o o
o o i . . i o o
o o o . . o o o
o o o . . o o o

level: mug
goal: clear
gravity: down
kinds: 14
. o . . o . . .
. . o . . o . .
o o o o o o . .
o i i i i o o o
o o o o o o . o
o o o o o o . o
o o o o o o o o
o i o i o o . .
o o o o o o . .
. o o o o . . .

level: penguin
goal: free
kinds: 16
. . o o o o . .
. o o o o o o .
. o # o o # o .
. o o c c o o .
o o i o o i o o
o o c I I c o o
o o o o o o o o
. o i c o i o .
. o o o o o o .
. o o . . o o .

level: snowflake
goal: time 145
kinds: 16
o . . o o . . o
o o . o o . o o
. o I o o I o .
. . o o o o . .
o i o I I o i o
o i o I I o i o
. . o o o o . .
. o I o o I o .
o o . o o . o o
o . . o o . . o

level: bobble-hat
goal: chain 6
kinds: 16
deal: 4
. . . o o . . .
. . . o o . . .
. . o o o o . .
. o o i i o o .
. o o o o o o .
o o i o o i o o
o o o o o o o o
o o o o o o o o
i I i I I i I i
o o o o o o o o

level: sweater
goal: clear
gravity: down
kinds: 16
deal: 2
. o o . . o o .
o o o o o o o o
o o o o o o o o
o i I o o I i o
o . o o o o . o
o . o i i o . o
o . o o o o . o
. . I o o I . .
. . o o o o . .
. . o o o o . .

level: polar-bear
goal: time 125
kinds: 16
deal: 2
o o . . . . o o
o I o o o o I o
. o o o o o o .
o i o i i o i o
o o # o o # o o
o o o o o o o o
o I o I I o I o
o o o o o o o o
. o i o o i o .
. . o o o o . .
`;
