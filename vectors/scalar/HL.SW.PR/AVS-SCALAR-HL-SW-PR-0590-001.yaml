id: AVS-SCALAR-HL-SW-PR-0590-001
summary: HL.SW.PR in 0.59.0
instruction: HL.SW.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x13e4ad8a59e8aecf, a1: 0x484, a2: 7, a3: -91, memory: {0x468: 417e1e92}}
    run: 0x1641a049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x5e91bb9d408ab056, a0: 0x1ffa42cfbd78cb5, a1: 0xb9651bd8669f6072, a2: 0xd81a0626f80b0ba, a3: 0x57ebf3d13eaad506, a5: 0x660, a6: 0xfffffffc00000b18, a7: 0x674, ra: 0x720, s0: 0x86c, s2: 13, s3: -8, s4: 1, s5: 2, s6: 1, memory: {0x678: d5ac85a3, 0x694: fd55f797, 0x728: b11585e1, 0x870: 214f2bcc, 0xaf8: c571efa1}}
    run: |
      hl.sw.pr sp, [a5, s2<<2], ->s8
      hl.sw.pr a0, [a6, s3.uw<<2], ->x0
      hl.sw.pr a1, [a7, s4.sw<<2], ->x1
      hl.sw.pr a2, [ra, s5<<2], ->x2
      hl.sw.pr a3, [s0, s6<<2], ->x3
    expect: {s8: 0x694, x0: 0xaf8, x1: 0x678, x2: 0x728, x3: 0x870, memory: {0x678: 72609f66, 0x694: 56b08a40, 0x728: bab0806f, 0x870: 06d5aa3e, 0xaf8: b58cd7fb}}
  - name: turns 5 to 9
    given: {a4: 0x60cb6e103d290957, a5: 0xbffbeaed6f500310, a6: 0x78589bbc2a35c472, a7: 0x3ce5a74d9abdf64, ra: 0xd54961fa035d22b1, s1: 0xfffffffc000004e4, s2: 0x7b8, s3: 0x890, s4: 0x600, s5: 0xfffffffc00000534, s7: -1, s8: 13, x0: -6, x1: -13, x2: -13, memory: {0x4e0: 29db5576, 0x500: a31cd352, 0x5cc: f761d5c9, 0x7ec: 676f08d5, 0x878: 03c00cc6}}
    run: |
      hl.sw.pr a4, [s1, s7.uw<<2], ->sp
      hl.sw.pr a5, [s2, s8.sw<<2], ->a0
      hl.sw.pr a6, [s3, x0<<2], ->a1
      hl.sw.pr a7, [s4, x1<<2], ->a2
      hl.sw.pr ra, [s5, x2.uw<<2], ->a3
    expect: {sp: 0x4e0, a0: 0x7ec, a1: 0x878, a2: 0x5cc, a3: 0x500, memory: {0x4e0: 5709293d, 0x500: b1225d03, 0x5cc: 64dfabd9, 0x7ec: 1003506f, 0x878: 72c4352a}}
  - name: turns 10 to 14
    given: {sp: -13, a0: -8, a1: 4, a2: 3, s0: 0x3ec904436eb27aaa, s1: 0xfcdd9703462d0748, s2: 0x75b84b96706b00ba, s3: 0x4a56b618e9536f64, s4: 0xa90b2a46e639d0e4, s6: 0x630, s7: 0x61c, s8: 0x7a8, x0: 0x820, x1: 0x650, x3: -7, memory: {0x5e8: af037a48, 0x614: 2593eb5c, 0x65c: 57387b4c, 0x788: 315ee8c1, 0x830: dfc7393d}}
    run: |
      hl.sw.pr s0, [s6, x3.sw<<2], ->a4
      hl.sw.pr s1, [s7, sp<<2], ->a5
      hl.sw.pr s2, [s8, a0<<2], ->a6
      hl.sw.pr s3, [x0, a1.uw<<2], ->a7
      hl.sw.pr s4, [x1, a2.sw<<2], ->ra
    expect: {a4: 0x614, a5: 0x5e8, a6: 0x788, a7: 0x830, ra: 0x65c, memory: {0x5e8: 48072d46, 0x614: aa7ab26e, 0x65c: e4d039e6, 0x788: ba006b70, 0x830: 646f53e9}}
  - name: turns 15 to 19
    given: {sp: 0x7f8, a0: 0x694, a1: 0x5ac, a3: -1, a4: 3, a5: 3, a6: 1, a7: -15, s5: 0xd8c7765e36f59b5e, s6: 0xde2cc88660953f71, s7: 0x4512bbe940c2478a, s8: 0x7beeafdac20aecde, x0: 0x2bf4fbee1884ac58, x2: 0xa60, x3: 0xa04, memory: {0x570: ef04d14f, 0x698: 3bc3bda0, 0x804: b99d9fdd, 0xa10: 31d835bd, 0xa5c: dfffdd9a}}
    run: |
      hl.sw.pr s5, [x2, a3<<2], ->s0
      hl.sw.pr s6, [x3, a4<<2], ->s1
      hl.sw.pr s7, [sp, a5.uw<<2], ->s2
      hl.sw.pr s8, [a0, a6.sw<<2], ->s3
      hl.sw.pr x0, [a1, a7<<2], ->s4
    expect: {s0: 0xa5c, s1: 0xa10, s2: 0x804, s3: 0x698, s4: 0x570, memory: {0x570: 58ac8418, 0x698: deec0ac2, 0x804: 8a47c240, 0xa10: 713f9560, 0xa5c: 5e9bf536}}
  - name: turns 20 to 24
    given: {sp: 0xcdae47cc66f8bacf, a2: 0x81c, a3: 0xfffffffc0000082c, a4: 0x908, a5: 0x7cc, ra: 7, s0: -6, s1: -7, s2: 15, x1: 0x8a7d3815379b8fad, x2: 0xa862528393b7ffad, x3: 0x981867399a95d771, t: [0x35b7e864103574ee], u: [28, 6, 0x818], memory: {0x808: ab7dac75, 0x814: ad0f1d70, 0x830: 9991f43600000000 eb8b0610, 0x8ec: a7949779}}
    run: |
      hl.sw.pr x1, [a2, ra<<2], ->s5
      hl.sw.pr x2, [a3, s0.uw<<2], ->s6
      hl.sw.pr x3, [a4, s1.sw<<2], ->s7
      hl.sw.pr sp, [a5, s2<<2], ->s8
      hl.sw.pr t#1, [u#3, u#2<<2], ->x0
    expect: {s5: 0x838, s6: 0x814, s7: 0x8ec, s8: 0x808, x0: 0x830, memory: {0x808: cfbaf866, 0x815: ffb793, 0x830: ee74351000000000 ad8f9b37, 0x8ec: 71d7959a}}
  - name: turns 25
    given: {t: [24, 0xa442ff9137a6ebf3], u: [28, 29, 1, 0x52c], memory: {0x530: f19e0f09}}
    run: hl.sw.pr t#2, [u#4, u#3.uw<<2], ->x1
    expect: {x1: 0x530, memory: {0x530: f3eba637}}
  - name: turns 26
    given: {t: [0xac4, 25, 0xa35664207be7489d], u: [28, 29, 30, -1], memory: {0xac0: a3bc7e64}}
    run: hl.sw.pr t#3, [t#1, u#4.sw<<2], ->x2
    expect: {x2: 0xac0, memory: {0xac0: 9d48e77b}}
  - name: turns 27
    given: {t: [11, 0x544, 26, 0x10b96bf773cfa45d], memory: {0x570: 5df69053}}
    run: hl.sw.pr t#4, [t#2, t#1<<2], ->x3
    expect: {x3: 0x570, memory: {0x571: a4cf73}}
  - name: turns 28
    given: {t: [24, 15, 0x8e8], u: [0x9b90acc6ebc0c61b], memory: {0x924: c3508404}}
    run: hl.sw.pr u#1, [t#3, t#2<<2], ->sp
    expect: {sp: 0x924, memory: {0x924: 1bc6c0eb}}
  - name: turns 29
    given: {t: [24, 25, 13, 0x918], u: [28, 0x59c4d70a89c8e9c1], memory: {0x94c: 514f64a9}}
    run: hl.sw.pr u#2, [t#4, t#3.uw<<2], ->a0
    expect: {a0: 0x94c, memory: {0x94c: c1e9c889}}
  - name: turns 30
    given: {t: [24, 25, 26, -7], u: [0x8f0, 29, 0x206df68601035c1b], memory: {0x8d4: 2de84caf}}
    run: hl.sw.pr u#3, [u#1, t#4.sw<<2], ->a1
    expect: {a1: 0x8d4, memory: {0x8d4: 1b5c0301}}
  - name: turns 31
    given: {u: [-2, 0x958, 30, 0xe731e0ec0a1192e8], memory: {0x950: 4da8f585}}
    run: hl.sw.pr u#4, [u#2, u#1<<2], ->a2
    expect: {a2: 0x950, memory: {0x950: e892110a}}
