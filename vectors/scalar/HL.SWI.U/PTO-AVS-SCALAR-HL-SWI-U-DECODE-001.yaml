id: PTO-AVS-SCALAR-HL-SWI-U-DECODE-001
summary: "HL.SWI.U: encoding"
instruction: HL.SWI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi.u u#4, [a0, 0x150829]
    given: {a0: 0xffffffffffeb020b, u: [28, 29, 30, 0x4b34a509cd0a580], memory: {0xa34: bb15f338}}
    run: hl.swi.u u#4, [a0, 0x150829]
    expect: {memory: {0xa34: 80a5d09c}}
  - name: the fields of hl.swi.u s6, [a6, -0x1f1e66]
    given: {a6: 0x1f243a, s6: 0x1ab5ed25275f3072, memory: {0x5d4: 31ed0346}}
    run: hl.swi.u s6, [a6, -0x1f1e66]
    expect: {memory: {0x5d4: 72305f27}}
  - name: the fields of hl.swi.u a2, [x2, 0x84e3e]
    given: {a2: 0xc850de5f48914e62, x2: 0xfffffffffff7b8d6, memory: {0x714: 1d62f8b7}}
    run: hl.swi.u a2, [x2, 0x84e3e]
    expect: {memory: {0x714: 624e9148}}
  - name: the fields of hl.swi.u s0, [x1, 0xbf0a0]
    given: {s0: 0x8a6d561d7f3b5835, x1: 0xfffffffffff41794, memory: {0x834: 1b8c8fd1}}
    run: hl.swi.u s0, [x1, 0xbf0a0]
    expect: {memory: {0x834: 35583b7f}}
  - name: the fields of hl.swi.u a6, [s4, -0xfed2b]
    given: {a6: 0x5e2e1d872cda1ec0, s4: 0xff6cb, memory: {0x9a0: d9f092b7}}
    run: hl.swi.u a6, [s4, -0xfed2b]
    expect: {memory: {0x9a0: c01eda2c}}
  - name: the fields of hl.swi.u a2, [a7, 0x1f2544]
    given: {a2: 0xd8932554ef6ebbb2, a7: 0xffffffffffe0df14, memory: {0x458: 91de2a2b}}
    run: hl.swi.u a2, [a7, 0x1f2544]
    expect: {memory: {0x458: b2bb6eef}}
  - name: the fields of hl.swi.u s7, [s5, -0x1960bd]
    given: {s5: 0x196999, s7: 0x4d5e47721d92c668, memory: {0x8dc: 858cf18a}}
    run: hl.swi.u s7, [s5, -0x1960bd]
    expect: {memory: {0x8dc: 68c6921d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6d7332b9295bea6d, a1: 0xa26, memory: {0xa18: 3dd54657}}
  cases:
  - name: bit 16 inverted
    run: 0xe4316fd8ffce
  - name: bit 17 inverted
    run: 0xe4316fdbffce
  - name: bit 18 inverted
    run: 0xe4316fddffce
  - name: bit 19 inverted
    run: 0xe4316fd1ffce
  - name: bit 20 inverted
    run: 0xe4316fc9ffce
  - name: bit 21 inverted
    run: 0xe4316ff9ffce
  - name: bit 29 inverted
    run: 0xe4314fd9ffce
