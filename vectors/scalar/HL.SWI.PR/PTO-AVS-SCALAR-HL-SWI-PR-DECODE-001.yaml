id: PTO-AVS-SCALAR-HL-SWI-PR-DECODE-001
summary: "HL.SWI.PR: encoding"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi.pr t#3, [a2, 0x3b31], ->x0
    given: {a2: 0xffffffffffff1b70, x0: -91, t: [24, 25, 0x52371da811ae298e], memory: {0x834: 73f08a88}}
    run: hl.swi.pr t#3, [a2, 0x3b31], ->x0
    expect: {x0: 0x834, memory: {0x834: 8e29ae11}}
  - name: the fields of hl.swi.pr a3, [t#4, 0x99e], ->a2
    given: {a2: -91, a3: 0xa68dde451704b5be, t: [24, 25, 26, 0xffffffffffffe300], memory: {0x978: 815250ba}}
    run: hl.swi.pr a3, [t#4, 0x99e], ->a2
    expect: {a2: 0x978, memory: {0x978: beb50417}}
  - name: the fields of hl.swi.pr a6, [a5, -0x1a58], ->sp
    given: {sp: -91, a5: 0x70cc, a6: 0x2e2ec2f1cf19603d, memory: {0x76c: 21b52306}}
    run: hl.swi.pr a6, [a5, -0x1a58], ->sp
    expect: {sp: 0x76c, memory: {0x76c: 3d6019cf}}
  - name: the fields of hl.swi.pr x1, [a4, 0x4c43], ->s7
    given: {a4: 0xfffffffffffed4a0, s7: -91, x1: 0x89c8c1aa61d27ba4, memory: {0x5ac: 8789364a}}
    run: hl.swi.pr x1, [a4, 0x4c43], ->s7
    expect: {s7: 0x5ac, memory: {0x5ac: a47bd261}}
  - name: the fields of hl.swi.pr a0, [a6, -0x79d2], ->u
    given: {a0: 0xa3bc1d28244663bf, a6: 0x1ec98, memory: {0x550: 4bd7e50d}}
    run: hl.swi.pr a0, [a6, -0x79d2], ->u
    expect: {u: [0x550], memory: {0x550: bf634624}}
  - name: the fields of hl.swi.pr sp, [t#2, -0x8daf], ->s0
    given: {sp: 0xc0706fb3cdbc80a9, s0: -91, t: [24, 0x23cfc], memory: {0x640: 9d832e1b}}
    run: hl.swi.pr sp, [t#2, -0x8daf], ->s0
    expect: {s0: 0x640, memory: {0x640: a980bccd}}
  - name: the fields of hl.swi.pr u#3, [s5, 0x90c4], ->a7
    given: {a7: -91, s5: 0xfffffffffffdc1e8, u: [28, 29, 0xf26d7adeef6d2bd3], memory: {0x4f8: c5fee2ed}}
    run: hl.swi.pr u#3, [s5, 0x90c4], ->a7
    expect: {a7: 0x4f8, memory: {0x4f8: d32b6def}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xab66bb838350bd65, a1: 0x5c0, a2: -91, memory: {0x598: 3374de95}}
  cases:
  - name: bit 16 inverted
    run: 0xec312fd827ee
  - name: bit 17 inverted
    run: 0xec312fdb27ee
  - name: bit 18 inverted
    run: 0xec312fdd27ee
  - name: bit 19 inverted
    run: 0xec312fd127ee
  - name: bit 20 inverted
    run: 0xec312fc927ee
  - name: bit 21 inverted
    run: 0xec312ff927ee
