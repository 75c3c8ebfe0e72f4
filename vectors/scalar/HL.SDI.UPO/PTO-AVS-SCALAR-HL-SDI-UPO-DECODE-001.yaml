id: PTO-AVS-SCALAR-HL-SDI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SDI.UPO
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x9f25cf94fa524908, ra: -91, s2: 0x878, memory: {0x878: 0d9264296c7e3d41}}
    run: hl.sdi.upo a7, [s2, 0x3143], ->ra
    expect: {ra: 0x39bb, memory: {0x878: 084952fa94cf259f}}
  - name: pattern 2
    given: {a4: 0xbb1f96c2d519a073, a7: -91, s5: 0x948, memory: {0x948: f3443169306053d1}}
    run: hl.sdi.upo a4, [s5, -0xaf59], ->a7
    expect: {a7: 0xffffffffffff59ef, memory: {0x948: 73a019d5c2961fbb}}
  - name: pattern 3
    given: {a2: 0x7fc9c94e8e02536a, x0: -91, t: [24, 0xad8], memory: {0xad8: 41d4660e353ad821}}
    run: hl.sdi.upo a2, [t#2, 0x5678], ->x0
    expect: {x0: 0x6150, memory: {0xad8: 6a53028e4ec9c97f}}
  - name: pattern 4
    given: {sp: -91, a1: 0x8f8, t: [0x77f2d7831ad1e729], memory: {0x8f8: 17fa543e571e95e8}}
    run: hl.sdi.upo t#1, [a1, 0xe78d], ->sp
    expect: {sp: 0xf085, memory: {0x8f8: 29e7d11a83d7f277}}
  - name: pattern 5
    given: {a0: 0xce122ab1f76729bc, s7: -91, u: [28, 29, 0x6f0], memory: {0x6f0: df737ee0fa316b3b}}
    run: hl.sdi.upo a0, [u#3, 0x8998], ->s7
    expect: {s7: 0x9088, memory: {0x6f0: bc2967f7b12a12ce}}
  - name: pattern 6
    given: {a4: 0x750, x1: -91, t: [24, 0xc273e82048b28c6], memory: {0x750: bf18d8229e38f82f}}
    run: hl.sdi.upo t#2, [a4, -0xf3de], ->x1
    expect: {x1: 0xffffffffffff1372, memory: {0x750: c6288b04823e270c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3c59e775044a1d13, a1: 0x710, a2: -91, memory: {0x710: d36c56453e727cd0}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x02317058203e
  - name: bit 17
    run: 0x0231705b203e
  - name: bit 18
    run: 0x0231705d203e
  - name: bit 19
    run: 0x02317051203e
  - name: bit 21
    run: 0x02317079203e
  - name: bit 22
    run: 0x02317019203e
