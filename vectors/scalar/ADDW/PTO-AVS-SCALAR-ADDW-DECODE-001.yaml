id: PTO-AVS-SCALAR-ADDW-DECODE-001
summary: "ADDW: encoding"
instruction: ADDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of addw ra, sp.uw<<5, ->a6
    given: {sp: 0x8a8aa1916dfcd108, a6: -91, ra: 0x8de827bdb3a11ba2}
    run: addw ra, sp.uw<<5, ->a6
    expect: {a6: 0x733b3ca2}
  - name: the fields of addw a7, s8.neg<<18, ->x0
    given: {a7: 0x58df4814b1588697, s8: 0xdf1d902251ba880f, x0: -91}
    run: addw a7, s8.neg<<18, ->x0
    expect: {x0: 0xffffffff911c8697}
  - name: the fields of addw s5, u#1.sw<<12, ->x3
    given: {s5: 0xdf3276f21eb8fe72, x3: -91, u: [0xdcb62f9e6c262044]}
    run: addw s5, u#1.sw<<12, ->x3
    expect: {x3: 0xffffffff80bd3e72}
  - name: the fields of addw x0, x1<<19, ->sp
    given: {sp: -91, x0: 0x1889e415987ec579, x1: 0x9df79667c6e6d38c}
    run: addw x0, x1<<19, ->sp
    expect: {sp: 0x34dec579}
  - name: the fields of addw a5, s1.sw<<7, ->ra
    given: {a5: 0x74369df8421e2c6e, ra: -91, s1: 0x50117d1213a02eb9}
    run: addw a5, s1.sw<<7, ->ra
    expect: {ra: 0x123588ee}
  - name: the fields of addw a6, ra.sw<<24, ->s2
    given: {a6: 0xfab547913c5820ab, ra: 0x68f141c5c22834f1, s2: -91}
    run: addw a6, ra.sw<<24, ->s2
    expect: {s2: 0x2d5820ab}
  - name: the fields of addw x3, a0<<8, ->s7
    given: {a0: 0xd974a9d9876774a3, s7: -91, x3: 0x44dcaee6cdfb38b5}
    run: addw x3, a0<<8, ->s7
    expect: {s7: 0x356fdbb5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x61fc85e132b83883, a1: 0xb945e649e969f922, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0xee310227
  - name: bit 3 inverted
    run: 0xee31022d
  - name: bit 6 inverted
    run: 0xee310265
