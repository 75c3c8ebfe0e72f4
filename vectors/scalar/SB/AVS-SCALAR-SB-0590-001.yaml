id: AVS-SCALAR-SB-0590-001
summary: SB in 0.59.0
instruction: SB
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x3e39d60ed7ec6530, a1: 0x6d5, a2: 5, memory: {0x6d0: 69}}
    run: 0x16418049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x330abefd50ed50f9, a0: 0x8bc5c8af61321e5c, a1: 0x62ffce706d2496b2, a2: 0xd2df197804e83f3e, a3: 0x19080ca8f9cd983, a4: 0xc167c6b6e4080fe4, a5: 0xf46ed1308240108c, a7: 0x752, ra: 0x438, s0: 0x6eb, s1: 0x8b5, s2: 0x9b5, s3: 0xffffffff00000459, s4: 0x8d3, s6: 2, s7: 13, s8: -8, x0: 4, x1: 9, x2: -5, x3: 11, memory: {0x445: e5, 0x454: 15, 0x6e3: 3d, 0x754: 51, 0x8b9: 2f, 0x8de: 69, 0x9be: 07}}
    run: sb sp, [a7, s6]; sb a0, [ra, s7.uw]; sb a1, [s0, s8.sw]; sb a2, [s1, x0]; sb a3, [s2, x1]; sb a4, [s3, x2.uw]; sb a5, [s4, x3.sw]
    expect: {memory: {0x445: 5c, 0x454: e4, 0x6e3: b2, 0x754: f9, 0x8b9: 3e, 0x8de: 8c, 0x9be: 83}}
  - name: turns 7 to 13
    given: {sp: -12, a0: -1, a1: -15, a2: 12, a3: 15, a4: -2, a5: -7, a6: 0x2c0eee05cefd68d5, a7: 0xf82a9af41e81d147, ra: 0xe15adb851179e27c, s0: 0xdacfff8b28d555de, s1: 0x363879cde1ae79b0, s2: 0xfc47217323271b4e, s3: 0x902813e7d106885, s5: 0x685, s6: 0x6db, s7: 0xffffffff000004fb, s8: 0x5cb, x0: 0x954, x1: 0x6b8, x2: 0xffffffff00000718, memory: {0x4ec: 1f, 0x5d7: 5b, 0x679: 79, 0x6b6: 5f, 0x6da: 05, 0x711: bb, 0x963: cb}}
    run: sb a6, [s5, sp]; sb a7, [s6, a0]; sb ra, [s7, a1.uw]; sb s0, [s8, a2.sw]; sb s1, [x0, a3]; sb s2, [x1, a4]; sb s3, [x2, a5.uw]
    expect: {memory: {0x4ec: 7c, 0x5d7: de, 0x679: d5, 0x6b6: 4e, 0x6da: 47, 0x711: 85, 0x963: b0}}
  - name: turns 14 to 20
    given: {sp: 0x7aa, a0: 0xab3, a1: 0xffffffff000007ec, a2: 0x7e4, a3: 0x564, a4: 0x9b1, a6: -5, a7: -9, ra: -3, s0: -15, s1: -8, s2: -9, s3: -9, s4: 0xb55adac1362bcdaf, s5: 0x936e15c4b79e6c7b, s6: 0xb79e3e94442512ed, s7: 0x2fc87dd766a54c67, s8: 0x2b9db8670cdf9ced, x0: 0x627b48b64dfe5918, x1: 0x1ef03db8cb2aebc, x3: 0xab8, memory: {0x55b: dd, 0x7a1: 43, 0x7dc: 4565, 0x9a8: 6f, 0xab0: cb000017}}
    run: sb s4, [x3, a6.sw]; sb s5, [sp, a7]; sb s6, [a0, ra]; sb s7, [a1, s0.uw]; sb s8, [a2, s1.sw]; sb x0, [a3, s2]; sb x1, [a4, s3]
    expect: {memory: {0x55b: 18, 0x7a1: 7b, 0x7dc: ed67, 0x9a8: bc, 0xab0: ed0000af}}
  - name: turns 21 to 24
    given: {sp: 0xd6e31486c4e50d2b, a5: 0x5f1, a6: 0x4e8, a7: 0x98b, s4: 3, s5: 9, s6: 6, x2: 0xede8cc15cdb4248f, x3: 0xfc796509c004ff63, t: [0xc040267b61e40610, 0x9c3, -2], memory: {0x4f1: ab, 0x5f4: 9f, 0x991: 9f, 0x9c1: f5}}
    run: sb x2, [a5, s4.uw]; sb x3, [a6, s5.sw]; sb sp, [a7, s6]; sb t#1, [t#2, t#3]
    expect: {memory: {0x4f1: 63, 0x5f4: 8f, 0x991: 2b, 0x9c1: 10}}
  - name: turns 25
    given: {t: [24, 0x7a88d12ba2627397, 0xffffffff000004be, -6], memory: {0x4b8: 3d}}
    run: sb t#2, [t#3, t#4.uw]
    expect: {memory: {0x4b8: 97}}
  - name: turns 26
    given: {t: [24, 25, 0xfa69084c75281f81, 0x715], u: [13], memory: {0x722: db}}
    run: sb t#3, [t#4, u#1.sw]
    expect: {memory: {0x722: 81}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa86b0481b61af096], u: [0x88e, 8], memory: {0x896: db}}
    run: sb t#4, [u#1, u#2]
    expect: {memory: {0x896: 96}}
  - name: turns 28
    given: {u: [0x1d1f17fc5baafa35, 0x8f5, -15], memory: {0x8e6: 65}}
    run: sb u#1, [u#2, u#3]
    expect: {memory: {0x8e6: 35}}
  - name: turns 29
    given: {u: [28, 0x170ef5b681511714, 0xffffffff00000670, -1], memory: {0x66f: fb}}
    run: sb u#2, [u#3, u#4.uw]
    expect: {memory: {0x66f: 14}}
  - name: turns 30
    given: {t: [-1], u: [28, 29, 0x55df6c533ea52b1, 0x783], memory: {0x782: 4b}}
    run: sb u#3, [u#4, t#1.sw]
    expect: {memory: {0x782: b1}}
  - name: turns 31
    given: {t: [0x621, 10], u: [28, 29, 30, 0x649dcaa2e2119119], memory: {0x62b: 3f}}
    run: sb u#4, [t#1, t#2]
    expect: {memory: {0x62b: 19}}
