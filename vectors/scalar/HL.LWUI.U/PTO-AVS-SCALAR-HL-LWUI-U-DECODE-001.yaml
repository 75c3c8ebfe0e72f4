id: PTO-AVS-SCALAR-HL-LWUI-U-DECODE-001
summary: The fixed bits and the fields of HL.LWUI.U
instruction: HL.LWUI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, s2: 0xfffffffffffb907f, memory: {0x9c4: b55675df}}
    run: hl.lwui.u [s2, 0x47945], ->a2
    expect: {a2: 0xdf7556b5}
  - name: pattern 2
    given: {a4: 0x13ec66, ra: -91, memory: {0x810: f55347a4}}
    run: hl.lwui.u [a4, -0x13e456], ->ra
    expect: {ra: 0xa44753f5}
  - name: pattern 3
    given: {a7: -91, u: [28, 29, 30, 0xeffaf], memory: {0x5b4: 8518b81b}}
    run: hl.lwui.u [u#4, -0xef9fb], ->a7
    expect: {a7: 0x1bb81885}
  - name: pattern 4
    given: {s5: 0x14f3aa, x0: -91, memory: {0x480: 6dfe6019}}
    run: hl.lwui.u [s5, -0x14ef2a], ->x0
    expect: {x0: 0x1960fe6d}
  - name: pattern 5
    given: {a0: -91, s5: 0xffffffffffed3e27, memory: {0x5c0: 37e9ebf0}}
    run: hl.lwui.u [s5, 0x12c799], ->a0
    expect: {a0: 0xf0ebe937}
  - name: pattern 6
    given: {sp: 0xfffffffffff2650c, memory: {0x93c: 497534ce}}
    run: hl.lwui.u [sp, 0xda430], ->t
    expect: {t: [0xce347549]}
  - name: pattern 7
    given: {ra: 0xffffffffffed2016, s6: -91, memory: {0x880: 27c65149}}
    run: hl.lwui.u [ra, 0x12e86a], ->s6
    expect: {s6: 0x4951c627}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x780, a1: -91, memory: {0x774: fd504d06}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff4161a8ffce
  - name: bit 17
    run: 0xff4161abffce
  - name: bit 18
    run: 0xff4161adffce
  - name: bit 19
    run: 0xff4161a1ffce
  - name: bit 21
    run: 0xff416189ffce
  - name: bit 22
    run: 0xff4161e9ffce
  - name: bit 28
    run: 0xff4171a9ffce
  - name: bit 29
    run: 0xff4141a9ffce
