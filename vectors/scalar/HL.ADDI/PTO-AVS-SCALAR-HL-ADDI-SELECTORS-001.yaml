id: PTO-AVS-SCALAR-HL-ADDI-SELECTORS-001
summary: "HL.ADDI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ADDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x91ac1b55c9cbbcf], u: [28, 29, 30, 31]}
    run: hl.addi t#4, 0xfe0f4, ->u
    expect: {u: [0x91ac1b55cac9cc3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa4a6dca5a282d9a3]}
    run: hl.addi u#4, 0xb0c83a, ->t
    expect: {t: [0xa4a6dca5a333a1dd, 24, 25, 26]}
  - name: U to U
    given: {u: [0x59a795bf6a31bd4f]}
    run: hl.addi u#1, 0x7b496a, ->u
    expect: {u: [0x59a795bf6aad06b9, 0x59a795bf6a31bd4f]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa8e98ef3b1fab230]}
    run: hl.addi t#1, 0x7f3c89, ->t; hl.addi t#1, 0x7f3c89, ->t
    expect: {t: [0xa8e98ef3b2f92b42, 0xa8e98ef3b279eeb9, 0xa8e98ef3b1fab230]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfb6bdacd5c288980]}
    run: hl.addi t#4, 0x302ea6, ->t
    expect: {t: [0xfb6bdacd5c58b826, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x467751b778cbb487]}
    run: hl.addi u#1, 0x74ee94, ->u; hl.addi u#1, 0x74ee94, ->u
    expect: {u: [0x467751b779b591af, 0x467751b77940a31b, 0x467751b778cbb487]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x79d0c394b543b46c]}
    run: hl.addi u#4, 0xc83a4c, ->u
    expect: {u: [0x79d0c394b60beeb8, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xdb561090b86230b5}
    run: hl.addi x3, 0xe3ae00, ->x3
    expect: {x3: 0xdb561090b945deb5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addi zero, 0x51d4f1, ->a0
    expect: {a0: 0x51d4f1}
  - name: RegDst is zero
    given: {a0: 0x945a6b07d266a5f4}
    run: hl.addi a0, 0x388080, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x2bd1787c9539be3c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addi a0, 0xd94702, ->discard28
      hl.addi a0, 0xd94702, ->discard29
      hl.addi a0, 0xd94702, ->discard27
      hl.addi a0, 0xd94702, ->discard24
      hl.addi a0, 0xd94702, ->discard25
      hl.addi a0, 0xd94702, ->discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xc51da8a3ea4f20e6, a0: 0x2fbe5e9031703fc5, a1: 0x68ae7c38dfdde6e4, a2: 0x48e2af0150323892, a3: 0xa1152ff7d5eb840a, a4: 0x373ecdb15762be76, a5: 0x23547ade939f2605, a6: 0xca8d2f9ef7883eec, a7: 0xbceec1957f85b741, ra: 0xf33812cb367ec194, s0: 0x8b663b757c29986}
    run: |
      hl.addi zero, 0x94d48d, ->s1
      hl.addi sp, 0, ->s2
      hl.addi a0, 1, ->s3
      hl.addi a1, 0xffffff, ->s4
      hl.addi a2, 0x7fffff, ->s5
      hl.addi a3, 0x800000, ->s6
      hl.addi a4, 0x99031d, ->s7
      hl.addi a5, 0xf680b3, ->s8
      hl.addi a6, 0xa0a4cc, ->x0
      hl.addi a7, 0xb29f28, ->x1
      hl.addi ra, 0xf8443b, ->x2
      hl.addi s0, 0xcc0a0d, ->x3
    expect: {s1: 0x94d48d, s2: 0xc51da8a3ea4f20e6, s3: 0x2fbe5e9031703fc6, s4: 0x68ae7c38e0dde6e3, s5: 0x48e2af0150b23891, s6: 0xa1152ff7d66b840a, s7: 0x373ecdb157fbc193, s8: 0x23547ade9495a6b8, x0: 0xca8d2f9ef828e3b8, x1: 0xbceec19580385669, x2: 0xf33812cb377705cf, x3: 0x8b663b7588ea393}
  - name: turns 12 to 23
    given: {s1: 0xe1c90735982ee6be, s2: 0x5122d6a9f45aeb99, s3: 0xde8b64bc282fa359, s4: 0xf0b63c15fd909de5, s5: 0xc333fddb515a2867, s6: 0x393acc917f83402e, s7: 0x4f58113a71976c56, s8: 0xfffcd22d109ef027, x0: 0x8e5e104422e7b830, x1: 0xd9703fec5b5668d, x2: 0x92b7c985b8ee1847, x3: 0x91d14c321d62f1ce}
    run: |
      hl.addi s1, 0xf51c9d, ->zero
      hl.addi s2, 0x19b9da, ->sp
      hl.addi s3, 0x73fa4e, ->a0
      hl.addi s4, 0xce6c5e, ->a1
      hl.addi s5, 0x858a1d, ->a2
      hl.addi s6, 0xd4c6c, ->a3
      hl.addi s7, 0x1518aa, ->a4
      hl.addi s8, 0x4dc37e, ->a5
      hl.addi x0, 0xc1bbe7, ->a6
      hl.addi x1, 0x938c51, ->a7
      hl.addi x2, 0xacefe1, ->ra
      hl.addi x3, 0xd8beb7, ->s0
    expect: {sp: 0x5122d6a9f474a573, a0: 0xde8b64bc28a39da7, a1: 0xf0b63c15fe5f0a43, a2: 0xc333fddb51dfb284, a3: 0x393acc917f908c9a, a4: 0x4f58113a71ac8500, a5: 0xfffcd22d10ecb3a5, a6: 0x8e5e104423a97417, a7: 0xd9703fec648f2de, ra: 0x92b7c985b99b0828, s0: 0x91d14c321e3bb085}
  - name: turns 24 to 31
    given: {t: [0xc723e72141691fab, 0x1ba37b9ee595d1b4, 0x56a62cf0008837ec, 0x803c1b070fecc399], u: [0xf4584861f20df1, 0xc74a36a88ff6205d, 0x22b68569a78cf195, 0x225fa75b98e106a4]}
    run: |
      hl.addi t#1, 0xd09bcc, ->s1
      hl.addi t#2, 0x2ca6df, ->s2
      hl.addi t#3, 0x9c69ca, ->s3
      hl.addi t#4, 0xaafd05, ->s4
      hl.addi u#1, 0x33fb8e, ->s5
      hl.addi u#2, 0xecd938, ->s6
      hl.addi u#3, 0xfccc04, ->s7
      hl.addi u#4, 0x4950fc, ->s8
    expect: {s1: 0xc723e7214239bb77, s2: 0x1ba37b9ee5c27893, s3: 0x56a62cf00124a1b6, s4: 0x803c1b071097c09e, s5: 0xf458486226097f, s6: 0xc74a36a890e2f995, s7: 0x22b68569a889bd99, s8: 0x225fa75b992a57a0}
