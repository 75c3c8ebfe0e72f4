id: PTO-AVS-BRU-CMP-EQ-BOUND-001
summary: "CMP.EQ: limits, single bits, every code, missing entries"
instruction: CMP.EQ
origin: avs fill, with the model's results
run: |
  cmp.eq sp, a0, ->a1
  cmp.eq a2, a0, ->a3
  cmp.eq a4, a0, ->a5
  cmp.eq a6, a0, ->a7
  cmp.eq ra, a0, ->s0
  cmp.eq s1, a0, ->s2
  cmp.eq s3, a0, ->s4
  cmp.eq s5, a0, ->s6
  cmp.eq s7, a0, ->s8
  cmp.eq x0, a0, ->x1
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.eq sp, sp, ->a0
      cmp.eq sp, a1, ->a2
      cmp.eq sp, a3, ->a4
      cmp.eq sp, a5, ->a6
      cmp.eq sp, a7, ->ra
      cmp.eq a1, sp, ->s0
      cmp.eq a1, a1, ->s1
      cmp.eq a1, a3, ->s2
      cmp.eq a1, a5, ->s3
      cmp.eq a1, a7, ->s4
      cmp.eq a3, sp, ->s5
      cmp.eq a3, a1, ->s6
      cmp.eq a3, a3, ->s7
      cmp.eq a3, a5, ->s8
      cmp.eq a3, a7, ->x0
      cmp.eq a5, sp, ->x1
    expect: {a0: 1, s1: 1, s7: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.eq sp, a0, ->a1
      cmp.eq sp, a2, ->a3
      cmp.eq sp, sp, ->a4
      cmp.eq sp, a5, ->a6
      cmp.eq a5, a7, ->ra
      cmp.eq a5, a0, ->s0
      cmp.eq a5, a2, ->s1
      cmp.eq a5, sp, ->s2
      cmp.eq a5, a5, ->s3
    expect: {a4: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.eq sp, a0, ->a1
      cmp.eq a2, a0, ->a3
      cmp.eq a4, a4, ->a5
      cmp.eq a6, a7, ->ra
      cmp.eq s0, a0, ->s1
      cmp.eq a0, s0, ->s2
      cmp.eq s3, s3, ->s4
      cmp.eq s5, s3, ->s6
    expect: {a5: 1, s4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5cf58354c70c8be0, a0: 0x6f4a579bd7e2eaae, a2: 0x90b5a864281d1551, a4: 0xa30a7cab38f3741f}
    run: cmp.eq sp, a0, ->a1; cmp.eq sp, a2, ->a3; cmp.eq a4, a0, ->a5; cmp.eq a4, a2, ->a6
    expect: {}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.eq sp, sp, ->a0
      cmp.eq a1, sp, ->a2
      cmp.eq a3, a3, ->a4
      cmp.eq sp, a3, ->a5
      cmp.eq a1, a1, ->a6
      cmp.eq a7, a1, ->ra
      cmp.eq s0, s0, ->s1
      cmp.eq s2, s0, ->s3
      cmp.eq s4, s4, ->s5
      cmp.eq s0, s4, ->s6
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: a difference only in bit 0 to 9
    given: {sp: 0x5af8772c49bb9a56, a0: 0x5af8772c49bb9a57, a2: 0x5af8772c49bb9a55, a4: 0x5af8772c49bb9a53, a6: 0x5af8772c49bb9a5f, ra: 0x5af8772c49bb9a47, s1: 0x5af8772c49bb9a77, s3: 0x5af8772c49bb9a17, s5: 0x5af8772c49bb9ad7, s7: 0x5af8772c49bb9b57, x0: 0x5af8772c49bb9857}
  - name: a difference only in bit 10 to 19
    given: {sp: 0x5af8772c49bb9e57, a0: 0x5af8772c49bb9a57, a2: 0x5af8772c49bb9257, a4: 0x5af8772c49bb8a57, a6: 0x5af8772c49bbba57, ra: 0x5af8772c49bbda57, s1: 0x5af8772c49bb1a57, s3: 0x5af8772c49ba9a57, s5: 0x5af8772c49b99a57, s7: 0x5af8772c49bf9a57, x0: 0x5af8772c49b39a57}
  - name: a difference only in bit 20 to 29
    given: {sp: 0x5af8772c49ab9a57, a0: 0x5af8772c49bb9a57, a2: 0x5af8772c499b9a57, a4: 0x5af8772c49fb9a57, a6: 0x5af8772c493b9a57, ra: 0x5af8772c48bb9a57, s1: 0x5af8772c4bbb9a57, s3: 0x5af8772c4dbb9a57, s5: 0x5af8772c41bb9a57, s7: 0x5af8772c59bb9a57, x0: 0x5af8772c69bb9a57}
  - name: a difference only in bit 30 to 39
    given: {sp: 0x5af8772c09bb9a57, a0: 0x5af8772c49bb9a57, a2: 0x5af8772cc9bb9a57, a4: 0x5af8772d49bb9a57, a6: 0x5af8772e49bb9a57, ra: 0x5af8772849bb9a57, s1: 0x5af8772449bb9a57, s3: 0x5af8773c49bb9a57, s5: 0x5af8770c49bb9a57, s7: 0x5af8776c49bb9a57, x0: 0x5af877ac49bb9a57}
  - name: a difference only in bit 40 to 49
    given: {sp: 0x5af8762c49bb9a57, a0: 0x5af8772c49bb9a57, a2: 0x5af8752c49bb9a57, a4: 0x5af8732c49bb9a57, a6: 0x5af87f2c49bb9a57, ra: 0x5af8672c49bb9a57, s1: 0x5af8572c49bb9a57, s3: 0x5af8372c49bb9a57, s5: 0x5af8f72c49bb9a57, s7: 0x5af9772c49bb9a57, x0: 0x5afa772c49bb9a57}
  - name: a difference only in bit 50 to 59
    given: {sp: 0x5afc772c49bb9a57, a0: 0x5af8772c49bb9a57, a2: 0x5af0772c49bb9a57, a4: 0x5ae8772c49bb9a57, a6: 0x5ad8772c49bb9a57, ra: 0x5ab8772c49bb9a57, s1: 0x5a78772c49bb9a57, s3: 0x5bf8772c49bb9a57, s5: 0x58f8772c49bb9a57, s7: 0x5ef8772c49bb9a57, x0: 0x52f8772c49bb9a57}
  - name: a difference only in bit 60 to 63
    given: {sp: 0x4af8772c49bb9a57, a0: 0x5af8772c49bb9a57, a2: 0x7af8772c49bb9a57, a4: 0x1af8772c49bb9a57, a6: 0xdaf8772c49bb9a57}
    run: cmp.eq sp, a0, ->a1; cmp.eq a2, a0, ->a3; cmp.eq a4, a0, ->a5; cmp.eq a6, a0, ->a7
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xa50788d2b64465a9, a0: 0xa50788d3b64465a8, a2: 0x250788d3364465a8}
    run: cmp.eq sp, a0, ->a1; cmp.eq a2, a0, ->a3
  - name: equal operands, one value to its complement
    given: {sp: 0x5af8772c49bb9a57, a1: 0xa50788d3b64465a8}
    run: cmp.eq sp, sp, ->a0; cmp.eq a1, a1, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x24a7111c, a0: 0x74c99063a1ce58f0, a1: 0x11d53a554a3bf591, a2: 0xffffffffdfa1ae50, a3: 0xaf28e397, a4: 0xa2c65afd6e4457c7, a5: 0x5c2dfbfec9482cd7, a7: 0x2aff313624a7111c, ra: 0x74c99063a1ce58f0, s0: 0x11d53a554a3bf591, s1: 0x8c5f5295dfa1ae50, s2: 0xbb59832caf28e397, s3: 0xa2c65afd6e4457c8, s4: 0x5c2dfbfec9482cd7}
    run: |
      cmp.eq sp, a7.uw, ->s6
      cmp.eq a0, ra.alias3, ->s7
      cmp.eq a1, s0, ->s8
      cmp.eq a2, s1.sw, ->x0
      cmp.eq a3, s2.uw, ->x1
      cmp.eq a4, s3.alias3, ->x2
      cmp.eq a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0x715841dc, a7: 0x4532cdc7, ra: 0x38619ec3ea5be832, s0: 0xc9002c9bccbfd2a2, s1: 0x5062c53b, s2: 0xd96dc53d, s3: 0x7ef37eca7c264b7c, s5: 0xccda49d6715841dc, s6: 0xb2625b254532cdc7, s7: 0x38619ec3ea5be833, s8: 0xc9002c9bccbfd2a2, x0: 0x12866bc45062c53b, x1: 0x132788ecd96dc53d, x2: 0x7ef37eca7c264b7d}
    run: |
      cmp.eq a6, s5.sw, ->sp
      cmp.eq a7, s6.uw, ->a0
      cmp.eq ra, s7.alias3, ->a1
      cmp.eq s0, s8, ->a2
      cmp.eq s1, x0.sw, ->a3
      cmp.eq s2, x1.uw, ->a4
      cmp.eq s3, x2.alias3, ->a5
    expect: {sp: 1, a0: 1, a2: 1, a3: 1, a4: 1}
  - name: turns 14 to 20
    given: {sp: 0xe7bf080cadaa5650, a0: 0xfcd431364b8b0c68, a1: 0xe558221d7b53d880, a2: 0x1f54551f0f7dd0bb, a3: 0x2f0bc325475787dc, a4: 0xa8ef02839d7c79f1, s4: 0xc846fe18b21919e, s5: 0xffffffffadaa5650, s6: 0x4b8b0c68, s7: 0xe558221d7b53d880, s8: 0x1f54551f0f7dd0bb, x0: 0x475787dc, x1: 0x9d7c79f1, x3: 0xc846fe18b21919f}
    run: |
      cmp.eq s4, x3, ->a6
      cmp.eq s5, sp.sw, ->a7
      cmp.eq s6, a0.uw, ->ra
      cmp.eq s7, a1.alias3, ->s0
      cmp.eq s8, a2, ->s1
      cmp.eq x0, a3.sw, ->s2
      cmp.eq x1, a4.uw, ->s3
    expect: {a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0x7e7c4df0, a5: 0x9f1e18dc043d27ed, a6: 0xe085672f147b34ea, a7: 0x64bcda4d7e7c4df0, x2: 0x9f1e18dc043d27ed, x3: 0xe085672f147b34e9, t: [0xae9fc037, 0x3a030ec1ae9fc037]}
    run: cmp.eq x2, a5.alias3, ->s4; cmp.eq x3, a6, ->s5; cmp.eq sp, a7.sw, ->s6; cmp.eq t#1, t#2.uw, ->s7
    expect: {s4: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x12ea0cb062680006, 0x12ea0cb062680006]}
    run: cmp.eq t#2, t#3.alias3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x41aaf0932e245c, 0x41aaf0932e245c]}
    run: cmp.eq t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xffffffff9eaa5c1e], u: [0x96e54ff99eaa5c1e]}
    run: cmp.eq t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xd33f985a, 0xbb06b30cd33f985a]}
    run: cmp.eq u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0x2d637b7383642329, 0x2d637b738364232a]}
    run: cmp.eq u#2, u#3.alias3, ->x3
    expect: {}
  - name: turns 30
    given: {u: [28, 29, 0x1d7f4e711682d572, 0x1d7f4e711682d572]}
    run: cmp.eq u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0x5834d0c3d5d3712], u: [28, 29, 30, 0x3d5d3712]}
    run: cmp.eq u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x4e4f625e68a13386, a1: 0x4e4f625e68a13386, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.eq t#1, u#2.alias3, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.eq t#2, a1.alias3, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.eq t#3, a1.alias3, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.eq t#4, a1.alias3, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.eq u#1, t#2.alias3, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.eq u#2, a1.alias3, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.eq u#3, a1.alias3, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.eq u#4, a1.alias3, ->a2
  - name: SrcR is t#1
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, u: [28, 29, 30, 31]}
    run: cmp.eq u#1, t#1.alias3, ->a2
  - name: SrcR is t#2
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, t: [24]}
    run: cmp.eq a0, t#2.alias3, ->a2
  - name: SrcR is t#3
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, t: [24, 25]}
    run: cmp.eq a0, t#3.alias3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, t: [24, 25, 26]}
    run: cmp.eq a0, t#4.alias3, ->a2
  - name: SrcR is u#1
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, t: [24, 25, 26, 27]}
    run: cmp.eq t#1, u#1.alias3, ->a2
  - name: SrcR is u#2
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, u: [28]}
    run: cmp.eq a0, u#2.alias3, ->a2
  - name: SrcR is u#3
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, u: [28, 29]}
    run: cmp.eq a0, u#3.alias3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x2a36387e657ce50c, a1: 0x2a36387e657ce50c, u: [28, 29, 30]}
    run: cmp.eq a0, u#4.alias3, ->a2
