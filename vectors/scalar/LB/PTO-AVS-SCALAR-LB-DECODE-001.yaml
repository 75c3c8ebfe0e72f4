id: PTO-AVS-SCALAR-LB-DECODE-001
summary: "LB: encoding"
instruction: LB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lb [s7, s2.neg<<17], ->s1
    given: {s1: -91, s2: 9, s7: 0x1206dd, memory: {0x6dd: 2d}}
    run: lb [s7, s2.neg<<17], ->s1
    expect: {s1: 45}
  - name: the fields of lb [a4, x0.uw<<12], ->sp
    given: {sp: -91, a4: 0xffffffffffff7a59, x0: 9, memory: {0xa59: fd}}
    run: lb [a4, x0.uw<<12], ->sp
    expect: {sp: -3}
  - name: the fields of lb [a7, s7.neg<<27], ->s6
    given: {a7: 0xffffffffa80009b1, s6: -91, s7: -11, memory: {0x9b1: 7d}}
    run: lb [a7, s7.neg<<27], ->s6
    expect: {s6: 125}
  - name: the fields of lb [s3, a1<<5], ->x2
    given: {a1: -3, s3: 0xb32, x2: -91, memory: {0xad2: 5b}}
    run: lb [s3, a1<<5], ->x2
    expect: {x2: 91}
  - name: the fields of lb [a3, s4.sw<<2], ->a7
    given: {a3: 0x4e3, a7: -91, s4: -4, memory: {0x4d3: 21}}
    run: lb [a3, s4.sw<<2], ->a7
    expect: {a7: 33}
  - name: the fields of lb [s6, a6<<24], ->x2
    given: {a6: -6, s6: 0x6000981, x2: -91, memory: {0x981: e1}}
    run: lb [s6, a6<<24], ->x2
    expect: {x2: -31}
  - name: the fields of lb [t#1, s5<<6], ->ra
    given: {ra: -91, s5: -8, t: [0xae5], memory: {0x8e5: bf}}
    run: lb [t#1, s5<<6], ->ra
    expect: {ra: -65}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6a6, a1: -5, a2: -91, memory: {0x6a1: 79}}
  cases:
  - name: bit 2 inverted
    run: 0x0031020d
  - name: bit 3 inverted
    run: 0x00310201
  - name: bit 5 inverted
    run: 0x00310229
  - name: bit 6 inverted
    run: 0x00310249
