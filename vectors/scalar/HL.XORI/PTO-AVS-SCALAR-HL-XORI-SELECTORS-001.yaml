id: PTO-AVS-SCALAR-HL-XORI-SELECTORS-001
summary: "HL.XORI: routing, own queue, aliasing, nowhere, every code"
instruction: HL.XORI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x51d50c6d874c3e19], u: [28, 29, 30, 31]}
    run: hl.xori t#4, -0x457145, ->u
    expect: {u: [0xae2af39278f6b0a2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf287f3c270fc2f6]}
    run: hl.xori u#4, -0x32403b, ->t
    expect: {t: [0xf0d780c3d8c27d33, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1b5961fa9fbe7b67]}
    run: hl.xori u#1, -0x18d033, ->u
    expect: {u: [0xe4a69e05605954aa, 0x1b5961fa9fbe7b67]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbf7999b65a59cb44]}
    run: "(hl.xori t#1, 0x6eb1b3, ->t)*2"
    expect: {t: [0xbf7999b65a59cb44, 0xbf7999b65a377af7, 0xbf7999b65a59cb44]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5297193aff0b4676]}
    run: hl.xori t#4, 0x7b8db5, ->t
    expect: {t: [0x5297193aff70cbc3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xdd6fd06bdadfaa88]}
    run: "(hl.xori u#1, 0x2cf730, ->u)*2"
    expect: {u: [0xdd6fd06bdadfaa88, 0xdd6fd06bdaf35db8, 0xdd6fd06bdadfaa88]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x2ee84a9eac1589f]}
    run: hl.xori u#4, -0x42c91c, ->u
    expect: {u: [0xfd117b56157c6e7b, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x53a69c010eb516b1}
    run: hl.xori x3, 0x760aeb, ->x3
    expect: {x3: 0x53a69c010ec31c5a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xori zero, -0x6dc8ba, ->a0
    expect: {a0: 0xffffffffff923746}
  - name: RegDst is zero
    given: {a0: 0x7b65bee8083f082d}
    run: hl.xori a0, 0x56c27c, ->zero
  - name: discard codes
    given: {a0: 0xc86fb679bd28b4a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.xori a0, -0x5b8db6, ->discard24
      hl.xori a0, -0x5b8db6, ->discard28
      hl.xori a0, -0x5b8db6, ->discard26
      hl.xori a0, -0x5b8db6, ->discard29
      hl.xori a0, -0x5b8db6, ->discard25
      hl.xori a0, -0x5b8db6, ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xaaca9d7ad5c94780, a0: 0x2e59f4738be9afbe, a1: 0x2cd5de9cc93776b8, a2: 0xd4c38b5de85c52ec, a3: 0x1d067fa1e748f2b6, a4: 0xc6184826558ac5e8, a5: 0xf0dfab773f7335, a6: 0x4889d049c5990bfc, a7: 0xa4d9d9fe2d9a89c4, ra: 0x3dad79112593a103, s0: 0x95aa5a7718c82e92}
    run: |
      hl.xori sp, 0x17a949, ->s2
      hl.xori a0, 0, ->s3
      hl.xori a1, 1, ->s4
      hl.xori a2, -1, ->s5
      hl.xori a3, 0x7fffff, ->s6
      hl.xori a4, -0x800000, ->s7
      hl.xori a5, -0x3a5302, ->s8
      hl.xori a6, 0x38db69, ->x0
      hl.xori a7, -0x5bf3c8, ->x1
      hl.xori ra, 0x41183c, ->x2
      hl.xori s0, -0x37ea53, ->x3
    expect: {s2: 0xaaca9d7ad5deeec9, s3: 0x2e59f4738be9afbe, s4: 0x2cd5de9cc93776b9, s5: 0x2b3c74a217a3ad13, s6: 0x1d067fa1e7370d49, s7: 0x39e7b7d9aa0ac5e8, s8: 0xff0f205488fadfcb, x0: 0x4889d049c5a1d095, x1: 0x5b262601d23e85fc, x2: 0x3dad791125d2b93f, x3: 0x6a55a588e7003b3f}
  - name: turns 11 to 21
    given: {s1: 0x361bf9360efd5cea, s2: 0x1dba8ee66c1d16cd, s3: 0xf65a24246573b09b, s4: 0xd3e1b27fc2bf92b7, s5: 0x7d1318a4dcc97c71, s6: 0xd53421fbdfc53906, s7: 0x554f88ee9ec54f6c, s8: 0x250f7348ab74487b, x0: 0x9dd3fd92d598e3bc, x1: 0xed5a86ac0167b6ce, x2: 0xbeed77d9fcaa6ed}
    run: |
      hl.xori s1, -0x3c07f1, ->sp
      hl.xori s2, -0x71e, ->a0
      hl.xori s3, -0x5f1b03, ->a1
      hl.xori s4, 0x36d38d, ->a2
      hl.xori s5, 0x7d5e54, ->a3
      hl.xori s6, 0x25fbda, ->a4
      hl.xori s7, -0x240462, ->a5
      hl.xori s8, 0xd4982, ->a6
      hl.xori x0, 0x3da415, ->a7
      hl.xori x1, -0x4a7230, ->ra
      hl.xori x2, -0xf21d7, ->s0
    expect: {sp: 0xc9e406c9f13ea4e5, a0: 0xe245711993e2ee2f, a1: 0x9a5dbdb9ad35466, a2: 0xd3e1b27fc289413a, a3: 0x7d1318a4dcb42225, a4: 0xd53421fbdfe0c2dc, a5: 0xaab07711611eb4f2, a6: 0x250f7348ab7901f9, a7: 0x9dd3fd92d5a547a9, ra: 0x12a57953fed23b1e, s0: 0xf4112882603a78c4}
  - name: turns 22 to 31
    given: {sp: 0x94530c2b361a7d24, x3: 0x5409094a5045fe3, t: [0xaa497e6a935679b0, 0x559714dd88da4d27, 0x5977861f89d4c7b0, 0xa0771141947fa035], u: [0x63e08622a40d9083, 0xa354a5631243fab5, 0xdb4cc00f91de31f9, 0x5cebfe91731467ed]}
    run: |
      hl.xori x3, 0x19a523, ->s1
      hl.xori sp, 0x211cc9, ->s2
      hl.xori t#1, 0x4809ff, ->s3
      hl.xori t#2, 0x1b21a, ->s4
      hl.xori t#3, 0x563619, ->s5
      hl.xori t#4, -0x1ec158, ->s6
      hl.xori u#1, -0x28d0ec, ->s7
      hl.xori u#2, 0x5d2a0a, ->s8
      hl.xori u#3, 0x57a30b, ->x0
      hl.xori u#4, 0x46b380, ->x1
    expect: {s1: 0x5409094a51dfac0, s2: 0x94530c2b363b61ed, s3: 0xaa497e6a931e704f, s4: 0x559714dd88dbff3d, s5: 0x5977861f8982f1a9, s6: 0x5f88eebe6b9e9e9d, s7: 0x9c1f79dd5bdabf97, s8: 0xa354a563121ed0bf, x0: 0xdb4cc00f918992f2, x1: 0x5cebfe917352d46d}
