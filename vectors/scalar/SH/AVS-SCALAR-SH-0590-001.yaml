id: AVS-SCALAR-SH-0590-001
summary: SH in 0.59.0
instruction: SH
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x4eaa0a3ae7b36079, a1: 0x69a, a2: 2, memory: {0x696: 771f}}
    run: 0x16419049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xbe8f99f389575706, a0: 0xa1710d5e643bc48f, a1: 0x726bf85b6883665e, a2: 0x7cc42a5ce7510c1f, a3: 0x32d77341bb37166f, a4: 0x485f8e6b45bf6449, a5: 0x96dcfc14bb84c8f, a7: 0x804, ra: 0x816, s0: 0x7c6, s1: 0x554, s2: 0x478, s3: 0x512, s4: 0x8ce, s6: 7, s7: 11, s8: -14, x0: -3, x1: 12, x2: 5, x3: -5, memory: {0x490: 9598, 0x51c: 27db, 0x54e: d3e4, 0x7aa: 83a9, 0x812: 419a, 0x82c: f599, 0x8c4: d70a}}
    run: sh sp, [a7, s6<<1]; sh a0, [ra, s7.uw<<1]; sh a1, [s0, s8.sw<<1]; sh a2, [s1, x0<<1]; sh a3, [s2, x1<<1]; sh a4, [s3, x2.uw<<1]; sh a5, [s4, x3.sw<<1]
    expect: {memory: {0x490: 6f16, 0x51c: 4964, 0x54e: 1f0c, 0x7aa: 5e66, 0x812: 0657, 0x82c: 8fc4, 0x8c4: 8f4c}}
  - name: turns 7 to 13
    given: {sp: 1, a0: -8, a1: 11, a2: 11, a3: -5, a4: 3, a5: -7, a6: 0x8be6641ea7dea5fd, a7: 0xf90c4ba89132b6b8, ra: 0xa23b5e509e970436, s0: 0x35fcc330a232fbd6, s1: 0xcad51029d561fc58, s2: 0x582cd0bec959f2eb, s3: 0xd486875114562e9c, s5: 0x5e4, s6: 0x482, s7: 0x45a, s8: 0xa32, x0: 0x4e4, x1: 0x516, x2: 0xfffffffe00000944, memory: {0x470: d738274d, 0x4da: ff0e, 0x51c: db, 0x5e6: 79f0, 0x936: 5ddd, 0xa48: 79d4}}
    run: sh a6, [s5, sp<<1]; sh a7, [s6, a0<<1]; sh ra, [s7, a1.uw<<1]; sh s0, [s8, a2.sw<<1]; sh s1, [x0, a3<<1]; sh s2, [x1, a4<<1]; sh s3, [x2, a5.uw<<1]
    expect: {memory: {0x470: 3604b8b6, 0x4da: 58fc, 0x51c: ebf2, 0x5e6: fda5, 0x936: 9c2e, 0xa48: d6fb}}
  - name: turns 14 to 20
    given: {sp: 0x896, a0: 0x4d2, a1: 0xfffffffe00000966, a2: 0xa34, a3: 0x4fe, a4: 0x456, a6: 9, a7: 9, ra: 11, s0: -10, s1: 14, s2: -8, s3: 12, s4: 0x7972d6bcd97d5078, s5: 0xb2825aeee1d6583e, s6: 0x2e24f3c92ba62999, s7: 0xee78a067415a918a, s8: 0xd9084a9b4b5b3d49, x0: 0x81c66463e8d150e4, x1: 0x711ef238e06fae74, x3: 0x574, memory: {0x46e: 3d3c, 0x4e8: 3934000000000709, 0x586: 5fb9, 0x8a8: 094e, 0x952: e33a, 0xa50: af29}}
    run: sh s4, [x3, a6.sw<<1]; sh s5, [sp, a7<<1]; sh s6, [a0, ra<<1]; sh s7, [a1, s0.uw<<1]; sh s8, [a2, s1.sw<<1]; sh x0, [a3, s2<<1]; sh x1, [a4, s3<<1]
    expect: {memory: {0x46e: 74ae, 0x4e8: 992900000000e450, 0x586: 7850, 0x8a8: 3e58, 0x952: 8a91, 0xa50: 493d}}
  - name: turns 21 to 24
    given: {sp: 0xaaefdee7f8f1398a, a5: 0x752, a6: 0x6d2, a7: 0x56a, s4: 13, s5: -10, s6: -3, x2: 0xc2089e0a761562b6, x3: 0x913e475a49dc5f2a, t: [0x7ed26e00ec717e92, 0x70a, -7], memory: {0x564: 772d, 0x6be: 5f4e, 0x6fc: c71b, 0x76c: 8bd8}}
    run: sh x2, [a5, s4.uw<<1]; sh x3, [a6, s5.sw<<1]; sh sp, [a7, s6<<1]; sh t#1, [t#2, t#3<<1]
    expect: {memory: {0x564: 8a39, 0x6be: 2a5f, 0x6fc: 927e, 0x76c: b662}}
  - name: turns 25
    given: {t: [24, 0x4711149c9f02eea1, 0xfffffffe00000a70, -5], memory: {0xa66: ddeb}}
    run: sh t#2, [t#3, t#4.uw<<1]
    expect: {memory: {0xa66: a1ee}}
  - name: turns 26
    given: {t: [24, 25, 0xb865edecb9bc060f, 0x450], u: [9], memory: {0x462: a3e0}}
    run: sh t#3, [t#4, u#1.sw<<1]
    expect: {memory: {0x462: 0f06}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xd601a0a71ab79a24], u: [0x4c2, -13], memory: {0x4a8: f7c8}}
    run: sh t#4, [u#1, u#2<<1]
    expect: {memory: {0x4a8: 249a}}
  - name: turns 28
    given: {u: [0xcbc204726e26f2b1, 0x9ee, -12], memory: {0x9d6: 9912}}
    run: sh u#1, [u#2, u#3<<1]
    expect: {memory: {0x9d6: b1f2}}
  - name: turns 29
    given: {u: [28, 0x7ee9098ff5826830, 0xfffffffe00000962, -10], memory: {0x94e: e725}}
    run: sh u#2, [u#3, u#4.uw<<1]
    expect: {memory: {0x94e: 3068}}
  - name: turns 30
    given: {t: [3], u: [28, 29, 0x7d91f5bab6f23ccb, 0x4e4], memory: {0x4ea: 1314}}
    run: sh u#3, [u#4, t#1.sw<<1]
    expect: {memory: {0x4ea: cb3c}}
  - name: turns 31
    given: {t: [0x578, -4], u: [28, 29, 30, 0x807097e7074f3f2c], memory: {0x570: 177e}}
    run: sh u#4, [t#1, t#2<<1]
    expect: {memory: {0x570: 2c3f}}
