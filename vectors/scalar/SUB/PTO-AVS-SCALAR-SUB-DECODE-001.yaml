id: PTO-AVS-SCALAR-SUB-DECODE-001
summary: "SUB: encoding"
instruction: SUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sub t#4, s8.sw<<2, ->a3
    given: {a3: -91, s8: 0x3ec9763b0848a914, t: [24, 25, 26, 0xde5df53ad7a6f2fe]}
    run: sub t#4, s8.sw<<2, ->a3
    expect: {a3: 0xde5df53ab6844eae}
  - name: the fields of sub a6, a3.sw<<17, ->t
    given: {a3: 0xe54a94251a68ec8f, a6: 0xb000a5c6b52e4275}
    run: sub a6, a3.sw<<17, ->t
    expect: {t: [0xb00070f4dc104275]}
  - name: the fields of sub s7, ra.uw<<5, ->a4
    given: {a4: -91, ra: 0xa26bc062c901cabf, s7: 0x77f53da9b62d8c91}
    run: sub s7, ra.uw<<5, ->a4
    expect: {a4: 0x77f53d9095f434b1}
  - name: the fields of sub s5, a2.neg<<12, ->discard24
    given: {a2: 0x714d5583b9334fda, s5: 0xab4631fe7e289e4f}
    run: sub s5, a2.neg<<12, ->discard24
    expect: {}
  - name: the fields of sub s3, s5.uw<<10, ->s7
    given: {s3: 0x912be6d3abff29e7, s5: 0x7becba1e37120f25, s7: -91}
    run: sub s3, s5.uw<<10, ->s7
    expect: {s7: 0x912be5f763c295e7}
  - name: the fields of sub a3, u#3<<28, ->sp
    given: {sp: -91, a3: 0x8f9048cf8b5bb91f, u: [28, 29, 0xd77e6cf8e79e5be3]}
    run: sub a3, u#3<<28, ->sp
    expect: {sp: 0x11663115b5bb91f}
  - name: the fields of sub a3, a7.neg<<19, ->a6
    given: {a3: 0x5412804c5984b99a, a6: -91, a7: 0xe5ae1fbbbec45001}
    run: sub a3, a7.neg<<19, ->a6
    expect: {a6: 0x51f0766ed98cb99a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb2f25d9a65ad6c9c, a1: 0x92bbcb2230cb2ceb, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0xf2311201
  - name: bit 3 inverted
    run: 0xf231120d
  - name: bit 6 inverted
    run: 0xf2311245
  - name: bit 14 inverted
    run: 0xf2315205
