id: PTO-AVS-SCALAR-HL-ADDI-SELECTORS-001
summary: "HL.ADDI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ADDI
origin: avs fill, with the model's results
expect: {}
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
    run: "(hl.addi t#1, 0x7f3c89, ->t)*2"
    expect: {t: [0xa8e98ef3b2f92b42, 0xa8e98ef3b279eeb9, 0xa8e98ef3b1fab230]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfb6bdacd5c288980]}
    run: hl.addi t#4, 0x302ea6, ->t
    expect: {t: [0xfb6bdacd5c58b826, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x467751b778cbb487]}
    run: "(hl.addi u#1, 0x74ee94, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x2bd1787c9539be3c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addi a0, 0xd94702, ->discard28
      hl.addi a0, 0xd94702, ->discard29
      hl.addi a0, 0xd94702, ->discard27
      hl.addi a0, 0xd94702, ->discard24
      hl.addi a0, 0xd94702, ->discard25
      hl.addi a0, 0xd94702, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xac10dcc3218360ad, a0: 0xc51da8a3ea4f20e6, a1: 0x2fbe5e9031703fc5, a2: 0x68ae7c38dfdde6e4, a3: 0x48e2af0150323892, a4: 0xa1152ff7d5eb840a, a5: 0x373ecdb15762be76, a6: 0x23547ade939f2605, a7: 0xca8d2f9ef7883eec, ra: 0xbceec1957f85b741, s0: 0xf33812cb367ec194}
    run: |
      hl.addi sp, 0x94d48d, ->s2
      hl.addi a0, 0, ->s3
      hl.addi a1, 1, ->s4
      hl.addi a2, 0xffffff, ->s5
      hl.addi a3, 0x7fffff, ->s6
      hl.addi a4, 0x800000, ->s7
      hl.addi a5, 0x99031d, ->s8
      hl.addi a6, 0xf680b3, ->x0
      hl.addi a7, 0xa0a4cc, ->x1
      hl.addi ra, 0xb29f28, ->x2
      hl.addi s0, 0xf8443b, ->x3
    expect: {s2: 0xac10dcc32218353a, s3: 0xc51da8a3ea4f20e6, s4: 0x2fbe5e9031703fc6, s5: 0x68ae7c38e0dde6e3, s6: 0x48e2af0150b23891, s7: 0xa1152ff7d66b840a, s8: 0x373ecdb157fbc193, x0: 0x23547ade9495a6b8, x1: 0xca8d2f9ef828e3b8, x2: 0xbceec19580385669, x3: 0xf33812cb377705cf}
  - name: turns 11 to 21
    given: {s1: 0x8b663b757c29986, s2: 0xe1c90735982ee6be, s3: 0x5122d6a9f45aeb99, s4: 0xde8b64bc282fa359, s5: 0xf0b63c15fd909de5, s6: 0xc333fddb515a2867, s7: 0x393acc917f83402e, s8: 0x4f58113a71976c56, x0: 0xfffcd22d109ef027, x1: 0x8e5e104422e7b830, x2: 0xd9703fec5b5668d}
    run: |
      hl.addi s1, 0xcc0a0d, ->sp
      hl.addi s2, 0xf51c9d, ->a0
      hl.addi s3, 0x19b9da, ->a1
      hl.addi s4, 0x73fa4e, ->a2
      hl.addi s5, 0xce6c5e, ->a3
      hl.addi s6, 0x858a1d, ->a4
      hl.addi s7, 0xd4c6c, ->a5
      hl.addi s8, 0x1518aa, ->a6
      hl.addi x0, 0x4dc37e, ->a7
      hl.addi x1, 0xc1bbe7, ->ra
      hl.addi x2, 0x938c51, ->s0
    expect: {sp: 0x8b663b7588ea393, a0: 0xe1c907359924035b, a1: 0x5122d6a9f474a573, a2: 0xde8b64bc28a39da7, a3: 0xf0b63c15fe5f0a43, a4: 0xc333fddb51dfb284, a5: 0x393acc917f908c9a, a6: 0x4f58113a71ac8500, a7: 0xfffcd22d10ecb3a5, ra: 0x8e5e104423a97417, s0: 0xd9703fec648f2de}
  - name: turns 22 to 31
    given: {sp: 0x91d14c321d62f1ce, x3: 0x92b7c985b8ee1847, t: [0xc723e72141691fab, 0x1ba37b9ee595d1b4, 0x56a62cf0008837ec, 0x803c1b070fecc399], u: [0xf4584861f20df1, 0xc74a36a88ff6205d, 0x22b68569a78cf195, 0x225fa75b98e106a4]}
    run: |
      hl.addi x3, 0xacefe1, ->s1
      hl.addi sp, 0xd8beb7, ->s2
      hl.addi t#1, 0xd09bcc, ->s3
      hl.addi t#2, 0x2ca6df, ->s4
      hl.addi t#3, 0x9c69ca, ->s5
      hl.addi t#4, 0xaafd05, ->s6
      hl.addi u#1, 0x33fb8e, ->s7
      hl.addi u#2, 0xecd938, ->s8
      hl.addi u#3, 0xfccc04, ->x0
      hl.addi u#4, 0x4950fc, ->x1
    expect: {s1: 0x92b7c985b99b0828, s2: 0x91d14c321e3bb085, s3: 0xc723e7214239bb77, s4: 0x1ba37b9ee5c27893, s5: 0x56a62cf00124a1b6, s6: 0x803c1b071097c09e, s7: 0xf458486226097f, s8: 0xc74a36a890e2f995, x0: 0x22b68569a889bd99, x1: 0x225fa75b992a57a0}
