id: AVS-SCALAR-HL-SD-UPO-0590-001
summary: HL.SD.UPO in 0.59.0
instruction: HL.SD.UPO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xb5f01a5385a5e7a5, a1: 0x610, a2: 12, a3: -91, memory: {0x610: c35a3142cc5685e4}}
    run: 0x1641f049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x5bf39de862dabb18, a0: 0x16318972f6358fd1, a1: 0x32bbea86868c7b92, a2: 0xc75bb62a1543ec46, a3: 0x7c53cd3a733b471a, a5: 0xa18, a6: 0x8f8, a7: 0x968, ra: 0x6e0, s0: 0x858, s2: 9, s3: 14, s4: 8, s5: -2, s6: -9, memory: {0x6e0: 4bf306bacf9e667f, 0x858: 55cb2346735f186c, 0x8f8: e9795addf9f8dcdc, 0x968: 11998db046a23968, 0xa18: 018bacc2a4ec24cf}}
    run: hl.sd.upo sp, [a5, s2], ->s8; hl.sd.upo a0, [a6, s3.uw], ->x0; hl.sd.upo a1, [a7, s4.sw], ->x1; hl.sd.upo a2, [ra, s5], ->x2; hl.sd.upo a3, [s0, s6], ->x3
    expect: {s8: 0xa21, x0: 0x906, x1: 0x970, x2: 0x6de, x3: 0x84f, memory: {0x6e0: 46ec43152ab65bc7, 0x858: 1a473b733acd537c, 0x8f8: d18f35f672893116, 0x968: 927b8c8686eabb32, 0xa18: 18bbda62e89df35b}}
  - name: turns 5 to 9
    given: {a4: 0x197f0ea3e3214fc0, a5: 0xc67712acdedcd30d, a6: 0xf94262b161f11ff6, a7: 0x5f7d8c1ad078e66a, ra: 0x46a6e8932ed0dd5b, s1: 0x698, s2: 0x8e0, s3: 0x6b0, s4: 0x660, s5: 0x618, s7: -2, s8: 4, x0: 1, x1: 1, x2: -1, memory: {0x618: 6bb34f9e40ee543e, 0x660: 1dfce7af1ede4002, 0x698: 8f4847ea88e7ffcd, 0x6b0: c1265fe2bc7cf99f, 0x8e0: a3e74b91ef9951e5}}
    run: hl.sd.upo a4, [s1, s7.uw], ->sp; hl.sd.upo a5, [s2, s8.sw], ->a0; hl.sd.upo a6, [s3, x0], ->a1; hl.sd.upo a7, [s4, x1], ->a2; hl.sd.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0x100000696, a0: 0x8e4, a1: 0x6b1, a2: 0x661, a3: 0x100000617, memory: {0x618: 5bddd02e93e8a646, 0x660: 6ae678d01a8c7d5f, 0x698: c04f21e3a30e7f19, 0x6b0: f61ff161b16242f9, 0x8e0: 0dd3dcdeac1277c6}}
  - name: turns 10 to 14
    given: {sp: -15, a0: -5, a1: 9, a2: -11, s0: 0x4b49c194e3e5837e, s1: 0x474105126f0e1377, s2: 0x6c297031c0e78bca, s3: 0xbaa1595fa551e524, s4: 0x7833fa2fbb7ef052, s6: 0x7a8, s7: 0x818, s8: 0x798, x0: 0x8a0, x1: 0x820, x3: 3, memory: {0x798: 9d4b7dd0a4658a17, 0x7a8: 21dbe30f0b238a02, 0x818: 01a5eec563eccfd8 d76a2b678b503be3, 0x8a0: 6f7885116bef91e8}}
    run: hl.sd.upo s0, [s6, x3.sw], ->a4; hl.sd.upo s1, [s7, sp], ->a5; hl.sd.upo s2, [s8, a0], ->a6; hl.sd.upo s3, [x0, a1.uw], ->a7; hl.sd.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x7ab, a5: 0x809, a6: 0x793, a7: 0x8a9, ra: 0x815, memory: {0x798: ca8be7c03170296c, 0x7a8: 7e83e5e394c1494b, 0x818: 77130e6f12054147 52f07ebb2ffa3378, 0x8a0: 24e551a55f59a1ba}}
  - name: turns 15 to 19
    given: {sp: 0x7a0, a0: 0x818, a1: 0x730, a3: 5, a4: -15, a5: -15, a6: -6, a7: 5, s5: 0xb9f69027ac746722, s6: 0x683260941231f27a, s7: 0x9789d106844a1da6, s8: 0x490f530e2762f768, x0: 0x7494459e3ace7960, x2: 0xab8, x3: 0xa88, memory: {0x730: 071c8fef3df531be, 0x7a0: 49a4502b678983a5, 0x818: 85be44cafa3f19cb, 0xa88: e7ac69728164675c, 0xab8: 73590aadfdc0e45e}}
    run: hl.sd.upo s5, [x2, a3], ->s0; hl.sd.upo s6, [x3, a4], ->s1; hl.sd.upo s7, [sp, a5.uw], ->s2; hl.sd.upo s8, [a0, a6.sw], ->s3; hl.sd.upo x0, [a1, a7], ->s4
    expect: {s0: 0xabd, s1: 0xa79, s2: 0x100000791, s3: 0x812, s4: 0x735, memory: {0x730: 6079ce3a9e459474, 0x7a0: a61d4a8406d18997, 0x818: 68f762270e530f49, 0xa88: 7af2311294603268, 0xab8: 226774ac2790f6b9}}
  - name: turns 20 to 24
    given: {sp: 0x65291f033fde834, a2: 0xae8, a3: 0x9f0, a4: 0x9c8, a5: 0x848, ra: 12, s0: 12, s1: 1, s2: 6, x1: 0x5442cab4f1fbda56, x2: 0xbcd7e7c757990649, x3: 0xb8968134149bddee, t: [0x64d872ebebb51063], u: [28, 12, 0x8a0], memory: {0x848: 291dfdddfb3a1242, 0x8a0: 29614ea2cb4cb458, 0x9c8: db8772b7768c248c, 0x9f0: d72cebf2b3bc6682, 0xae8: af282d8813eb9f98}}
    run: hl.sd.upo x1, [a2, ra], ->s5; hl.sd.upo x2, [a3, s0.uw], ->s6; hl.sd.upo x3, [a4, s1.sw], ->s7; hl.sd.upo sp, [a5, s2], ->s8; hl.sd.upo t#1, [u#3, u#2], ->x0
    expect: {s5: 0xaf4, s6: 0x9fc, s7: 0x9c9, s8: 0x84e, x0: 0x8ac, memory: {0x848: 34e8fd33f0915206, 0x8a0: 6310b5ebeb72d864, 0x9c8: eedd9b14348196b8, 0x9f0: 49069957c7e7d7bc, 0xae8: 56dafbf1b4ca4254}}
  - name: turns 25
    given: {t: [24, 0xc680974a95a4b8d], u: [28, 29, 2, 0x870], memory: {0x870: c506dd961001ba25}}
    run: hl.sd.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x872, memory: {0x870: 8d4b5aa97409680c}}
  - name: turns 26
    given: {t: [0x568, 25, 0x2b681877504abafb], u: [28, 29, 30, 7], memory: {0x568: 014cd9594d93e2f7}}
    run: hl.sd.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x56f, memory: {0x568: fbba4a507718682b}}
  - name: turns 27
    given: {t: [-5, 0x4a8, 26, 0xa449bcaaff1f0bbf], memory: {0x4a8: 7b8e4c8c9cd1e1a8}}
    run: hl.sd.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0x4a3, memory: {0x4a8: bf0b1fffaabc49a4}}
  - name: turns 28
    given: {t: [24, -2, 0x9a8], u: [0xbbca67c2aaddc3e1], memory: {0x9a8: 1dbb2dfaa4334517}}
    run: hl.sd.upo u#1, [t#3, t#2], ->sp
    expect: {sp: 0x9a6, memory: {0x9a8: e1c3ddaac267cabb}}
  - name: turns 29
    given: {t: [24, 25, 8, 0xad0], u: [28, 0x68c1dd2b7f7434ff], memory: {0xad0: d7bc3f699eb3a09c}}
    run: hl.sd.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0xad8, memory: {0xad0: ff34747f2bddc168}}
  - name: turns 30
    given: {t: [24, 25, 26, 4], u: [0x5a8, 29, 0x57ea6a4a8b23ae37], memory: {0x5a8: bb9a27cfb2032f6b}}
    run: hl.sd.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x5ac, memory: {0x5a8: 37ae238b4a6aea57}}
  - name: turns 31
    given: {u: [-3, 0x6f0, 30, 0xd3165caf5967a45b], memory: {0x6f0: 3b91fd97782fe984}}
    run: hl.sd.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x6ed, memory: {0x6f0: 5ba46759af5c16d3}}
