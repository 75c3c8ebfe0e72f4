id: PTO-AVS-SCALAR-HL-LDI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LDI.PO
instruction: HL.LDI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, a0: -91, a1: 0x660, memory: {0x660: 87ada62684cf7ee9}}
    run: hl.ldi.po [a1, 0xfd0e], ->a0, sp
    expect: {sp: 0x7eed0, a0: 0xe97ecf8426a6ad87}
  - name: pattern 2
    given: {s1: 0x4c0, s2: -91, x3: -91, memory: {0x4c0: 53a466590a255ad7}}
    run: hl.ldi.po [s1, 0x2254], ->x3, s2
    expect: {s2: 0x11760, x3: 0xd75a250a5966a453}
  - name: pattern 3
    given: {a6: -91, s1: 0x9e0, memory: {0x9e0: 6bff0ed25b77c70a}}
    run: hl.ldi.po [s1, 0x9498], ->a6, discard26
    expect: {a6: 0xac7775bd20eff6b}
  - name: pattern 4
    given: {a0: 0x440, a7: -91, s3: -91, memory: {0x440: 21c0ee38bf2f488d}}
    run: hl.ldi.po [a0, -0x3e9b], ->a7, s3
    expect: {a7: 0x8d482fbf38eec021, s3: 0xfffffffffffe0f68}
  - name: pattern 5
    given: {s1: -91, s6: -91, s7: 0xaf0, memory: {0xaf0: cd9d394052d1b249}}
    run: hl.ldi.po [s7, 0xe73], ->s1, s6
    expect: {s1: 0x49b2d15240399dcd, s6: 0x7e88}
  - name: pattern 6
    given: {s5: -91, x1: 0x730, x2: -91, memory: {0x730: f733ba1d135336f3}}
    run: hl.ldi.po [x1, -0xc460], ->s5, x2
    expect: {s5: 0xf33653131dba33f7, x2: 0xfffffffffff9e430}
  - name: pattern 7
    given: {x3: -91, t: [24, 0x978], memory: {0x978: 65c2a0f4e47168dc}}
    run: hl.ldi.po [t#2, -0xbf75], ->x3, zero
    expect: {x3: 0xdc6871e4f4a0c265}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x688, a1: -91, a2: -91, memory: {0x688: 418cd563842d443f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00313198203e
  - name: bit 17
    run: 0x0031319b203e
  - name: bit 19
    run: 0x00313191203e
  - name: bit 30
    run: 0x00317199203e
