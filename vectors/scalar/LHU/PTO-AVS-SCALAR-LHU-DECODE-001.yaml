id: PTO-AVS-SCALAR-LHU-DECODE-001
summary: The fixed bits and the fields of LHU
instruction: LHU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xfff0000000b005a8, x3: -91, t: [24, 25, -11], memory: {0x5a8: 5519}}
    run: lhu [a4, t#3.uw<<20], ->x3
    expect: {x3: 0x1955}
  - name: pattern 2
    given: {a1: -91, a2: -4, s8: 0xffffffffffe00802, memory: {0x802: 41b6}}
    run: lhu [s8, a2.neg<<19], ->a1
    expect: {a1: 0xb641}
  - name: pattern 3
    given: {s5: -91, s8: 0x3e7c, t: [24, 25, 26, -13], memory: {0xa7c: e169}}
    run: lhu [s8, t#4<<10], ->s5
    expect: {s5: 0x69e1}
  - name: pattern 4
    given: {a2: 4, u: [0xffffffffffffc96e], memory: {0x96e: 3372}}
    run: lhu [u#1, a2.sw<<12], ->u
    expect: {u: [0x7233, 0xffffffffffffc96e]}
  - name: pattern 5
    given: {a3: -91, a6: 0x46c, a7: -9, memory: {0x448: 53d8}}
    run: lhu [a6, a7.sw<<2], ->a3
    expect: {a3: 0xd853}
  - name: pattern 6
    given: {a5: -12, a6: -91, a7: 0xffffffe0000006c4, memory: {0x544: 49be}}
    run: lhu [a7, a5.uw<<5], ->a6
    expect: {a6: 0xbe49}
  - name: pattern 7
    given: {a2: 0xfffffffff4000906, a6: -91, s5: 6, memory: {0x906: c1b9}}
    run: lhu [a2, s5<<25], ->a6
    expect: {a6: 0xb9c1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x48c, a1: 14, a2: -91, memory: {0x49a: 6b24}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x0031520b
  - name: bit 2
    run: 0x0031520d
  - name: bit 3
    run: 0x00315201
  - name: bit 6
    run: 0x00315249
