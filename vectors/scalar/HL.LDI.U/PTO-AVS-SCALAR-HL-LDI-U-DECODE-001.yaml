id: PTO-AVS-SCALAR-HL-LDI-U-DECODE-001
summary: The fixed bits and the fields of HL.LDI.U
instruction: HL.LDI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s6: 0x5e4b4, memory: {0xa60: 45ea094aabb7403e}}
    run: hl.ldi.u [s6, -0x5da54], ->a6
    expect: {a6: 0x3e40b7ab4a09ea45}
  - name: pattern 2
    given: {s6: 0xfffffffffffe9485, x1: -91, memory: {0xaa8: 01d60de41f735737}}
    run: hl.ldi.u [s6, 0x17623], ->x1
    expect: {x1: 0x3757731fe40dd601}
  - name: pattern 3
    given: {a6: -91, s3: 0xffffffffffe8cc6e, memory: {0x700: 83c6bd26e15ad4ec}}
    run: hl.ldi.u [s3, 0x173a92], ->a6
    expect: {a6: 0xecd45ae126bdc683}
  - name: pattern 4
    given: {a4: -91, s2: 0xffffffffffff4694, memory: {0xa28: 41fa85d84d79812c}}
    run: hl.ldi.u [s2, 0xc394], ->a4
    expect: {a4: 0x2c81794dd885fa41}
  - name: pattern 5
    given: {ra: 0xffffffffffe7ea97, x2: -91, memory: {0x6e0: 696ffa21910454cc}}
    run: hl.ldi.u [ra, 0x181c49], ->x2
    expect: {x2: 0xcc54049121fa6f69}
  - name: pattern 6
    given: {a2: 0x1b3c7d, a7: -91, memory: {0x5e8: 817c3785b24fe815}}
    run: hl.ldi.u [a2, -0x1b3695], ->a7
    expect: {a7: 0x15e84fb285377c81}
  - name: pattern 7
    given: {s7: 0x1087cc, s8: -91, memory: {0x820: b132d48506a0dcb1}}
    run: hl.ldi.u [s7, -0x107fac], ->s8
    expect: {s8: 0xb1dca00685d432b1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x70e, a1: -91, memory: {0x700: 4bcb1855ee753810}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff2131a8ffce
  - name: bit 17
    run: 0xff2131abffce
  - name: bit 18
    run: 0xff2131adffce
  - name: bit 19
    run: 0xff2131a1ffce
  - name: bit 21
    run: 0xff213189ffce
  - name: bit 30
    run: 0xff2171a9ffce
