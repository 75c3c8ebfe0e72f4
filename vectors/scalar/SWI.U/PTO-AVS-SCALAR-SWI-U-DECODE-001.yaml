id: PTO-AVS-SCALAR-SWI-U-DECODE-001
summary: "SWI.U: encoding"
instruction: SWI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swi.u s7, [a6, -0x4da]
    given: {a6: 0xd72, s7: 0xb231479db253fdfc, memory: {0x898: 7b744d0c}}
    run: swi.u s7, [a6, -0x4da]
    expect: {memory: {0x898: fcfd53b2}}
  - name: the fields of swi.u x0, [a0, 0x648]
    given: {a0: 0x324, x0: 0x1647367dfaea3def, memory: {0x96c: 754e3395}}
    run: swi.u x0, [a0, 0x648]
    expect: {memory: {0x96c: ef3deafa}}
  - name: the fields of swi.u s0, [a4, -0x1ae]
    given: {a4: 0x8ea, s0: 0x797eb93471d0ebd8, memory: {0x73c: 370f2fce}}
    run: swi.u s0, [a4, -0x1ae]
    expect: {memory: {0x73c: d8ebd071}}
  - name: the fields of swi.u x3, [a7, 161]
    given: {a7: 0x8fb, x3: 0x6d951898610656a3, memory: {0x99c: 2332bc70}}
    run: swi.u x3, [a7, 161]
    expect: {memory: {0x99c: a3560661}}
  - name: the fields of swi.u a6, [x0, 0x487]
    given: {a6: 0xd166b07fb32eb188, x0: 0x339, memory: {0x7c0: ff430646}}
    run: swi.u a6, [x0, 0x487]
    expect: {memory: {0x7c0: 88b12eb3}}
  - name: the fields of swi.u s1, [t#2, 0x15d]
    given: {s1: 0xc3300f397734bf74, t: [24, 0x5df], memory: {0x73c: c991032d}}
    run: swi.u s1, [t#2, 0x15d]
    expect: {memory: {0x73c: 74bf3477}}
  - name: the fields of swi.u sp, [x3, -0x648]
    given: {sp: 0xcd5b1ce094344a6e, x3: 0x1014, memory: {0x9cc: 678e55fe}}
    run: swi.u sp, [x3, -0x648]
    expect: {memory: {0x9cc: 6e4a3494}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8ca33f75765969f1, a1: 0x6f1, memory: {0x6e8: b7a03333}}
  cases:
  - name: bit 1 inverted
    run: 0xee316fdb
  - name: bit 2 inverted
    run: 0xee316fdd
  - name: bit 3 inverted
    run: 0xee316fd1
  - name: bit 4 inverted
    run: 0xee316fc9
  - name: bit 5 inverted
    run: 0xee316ff9
  - name: bit 13 inverted
    run: 0xee314fd9
