id: AVS-SCALAR-HL-SHP-0590-001
summary: HL.SHP in 0.59.0
instruction: HL.SHP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x652a0e7c727182b3, a1: 0xa3fa9282f5178ca7, a2: 0x846, a3: -4, memory: {0x84e: 711e2561}}
    run: 0x1652104900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x772194b3bff5de9b, a0: 0xf6461ca9e9cee506, a1: 0x483c4180919bc512, a2: 0x727d66f16ef6a511, a3: 0x326f340aa2f0bfd2, a5: 0x9d67ed856e541672, a6: 0x46bab762ce9db6a8, a7: 0x4f1340d18973a610, ra: 0xcfbb2a5381a7615c, s0: 0x2629a112aa1b9f05, s2: 0x7da, s3: 0x91c, s4: 0xfffffffe0000088e, s5: 0x592, s6: 0x86a, s8: 11, x0: 13, x1: -14, x2: 3, x3: -9, memory: {0x598: 37d537dd, 0x7f0: 25186d0b, 0x858: 39ec5935, 0x872: 6f01a5cd, 0x936: d3a55f9b}}
    run: hl.shp sp, a5, [s2, s8<<1]; hl.shp a0, a6, [s3, x0.sw<<1]; hl.shp a1, a7, [s4, x1.uw<<1]; hl.shp a2, ra, [s5, x2<<1]; hl.shp a3, s0, [s6, x3<<1]
    expect: {memory: {0x598: 11a55c61, 0x7f0: 9bde7216, 0x858: d2bf059f, 0x872: 12c510a6, 0x936: 06e5a8b6}}
  - name: turns 5 to 9
    given: {sp: -15, a0: -10, a1: -9, a2: 12, a3: -5, a4: 0x6df964c7d4b8ba30, a5: 0x2cdd852f301aebf, a6: 0x71087bd8ce3c2483, a7: 0x84d577fbfc852722, ra: 0x96aa423b7fdd1a83, s1: 0x9bd14b63cb464115, s2: 0x232285f0e4ca0e03, s3: 0x8806f8d16220e5f0, s4: 0x77431c3600829218, s5: 0x430a7c2b3b5702a, s7: 0x89e, s8: 0xfffffffe00000836, x0: 0xb00, x1: 0x6d0, x2: 0x576, memory: {0x56c: 7dc22953, 0x6e8: b9ceed21, 0x822: b9c05ba0, 0x880: 4d52b76b, 0xaee: a798fb2b}}
    run: hl.shp a4, s1, [s7, sp.sw<<1]; hl.shp a5, s2, [s8, a0.uw<<1]; hl.shp a6, s3, [x0, a1<<1]; hl.shp a7, s4, [x1, a2<<1]; hl.shp ra, s5, [x2, a3.sw<<1]
    expect: {memory: {0x56c: 831a2a70, 0x6e8: 22271892, 0x822: bfae030e, 0x880: 30ba1541, 0xaee: 8324f0e5}}
  - name: turns 10 to 14
    given: {sp: 0x4e0, a0: 0x728, a1: 0x6da, a2: 0xfffffffe000005e4, a4: 2, a5: -15, a6: 9, a7: -12, ra: -2, s0: 0x29c2908bd0dc549e, s1: 0x5ff9ff1886197dc8, s2: 0x4d24b49a88398ed5, s3: 0xea759b0e282dd4c7, s4: 0xfcd719990623d701, s6: 0x323737cc339c55d6, s7: 0xa69e9278ecee647f, s8: 0x59f8cbe59ea17ec9, x0: 0x48564d72381142fb, x1: 0xe785a6f8b9903061, x3: 0x5da, memory: {0x4c2: 07249d80, 0x5de: 2935cb1bd9c4, 0x6c2: 53064df0, 0x73a: b192197d}}
    run: hl.shp s0, s6, [x3, a4.uw<<1]; hl.shp s1, s7, [sp, a5<<1]; hl.shp s2, s8, [a0, a6<<1]; hl.shp s3, x0, [a1, a7.sw<<1]; hl.shp s4, x1, [a2, ra.uw<<1]
    expect: {memory: {0x4c2: c87d7f64, 0x5de: 9e5401d76130, 0x6c2: c7d4fb42, 0x73a: d58ec97e}}
  - name: turns 15 to 19
    given: {sp: 0x40b789ec86a3d6b5, a0: 0xf80d735d9f8fb2a7, a1: 0xd12dbd5b5a860d57, a3: 0x9c8, a4: 0x6f8, a5: 0x7c8, a6: 0x654, a7: 0xa5a, s0: 2, s1: 9, s2: -10, s3: 4, s4: -10, s5: 0xda43a29099931ba2, s6: 0xf3d70560f6776468, s7: 0x62b30cdb91d1a83, s8: 0xdfc01c54f5c06e73, x0: 0x8184ab9be3d3f692, x2: 0x1f9fdb668842c4e, x3: 0xad339038b705fe03, memory: {0x65c: dbfa2158, 0x70a: 7d8eb951, 0x7b4: 7f527768, 0x9cc: 1579952c, 0xa46: 47f1196b}}
    run: hl.shp s5, x2, [a3, s0<<1]; hl.shp s6, x3, [a4, s1<<1]; hl.shp s7, sp, [a5, s2.sw<<1]; hl.shp s8, a0, [a6, s3.uw<<1]; hl.shp x0, a1, [a7, s4<<1]
    expect: {memory: {0x65c: 736ea7b2, 0x70a: 686403fe, 0x7b4: 831ab5d6, 0x9cc: a21b4e, 0xa46: 92f6570d}}
  - name: turns 20 to 24
    given: {sp: 0x2d07c094eb6d5184, a2: 0x44757d97d6c27f70, a3: 0x2e6315bcc4f331cc, a4: 0x2786a1647183400a, a5: 0x5e746424a364e39a, ra: 0x780, s0: 0x97e, s1: 0xfffffffe00000504, s2: 0xa04, s5: 1, s6: 1, s7: -12, s8: 10, x1: 0x41987c163d83f768, x2: 0x90cfb8bb1adaa668, x3: 0x4e407f777ec39eee, t: [0x1c664a71353788c0], u: [11, 0x446, 0xa044a3aa142032d7], memory: {0x45c: 4399adb1, 0x4ec: 0fa3a957, 0x782: a98791a3, 0x980: 7d649351, 0xa18: 9d59bd1a}}
    run: hl.shp x1, a2, [ra, s5<<1]; hl.shp x2, a3, [s0, s6.sw<<1]; hl.shp x3, a4, [s1, s7.uw<<1]; hl.shp sp, a5, [s2, s8<<1]; hl.shp t#1, u#3, [u#2, u#1<<1]
    expect: {memory: {0x45c: c088d732, 0x4ec: ee9e0a40, 0x782: 68f7707f, 0x980: 68a6cc31, 0xa18: 84519ae3}}
  - name: turns 25
    given: {t: [24, 0xf9be88def83c2ac4], u: [28, 3, 0x9c8, 0x39547756af5d7d3e], memory: {0x9ce: b5a85bfc}}
    run: hl.shp t#2, u#4, [u#3, u#2.sw<<1]
    expect: {memory: {0x9ce: c42a3e7d}}
  - name: turns 26
    given: {t: [0xe6e12dec4e515f93, 25, 0xe02827d41c8800d0], u: [28, 29, -12, 0xfffffffe00000a08], memory: {0x9f0: af168f72}}
    run: hl.shp t#3, t#1, [u#4, u#3.uw<<1]
    expect: {memory: {0x9f0: d000935f}}
  - name: turns 27
    given: {t: [0x47a, 0x89fa22386ab47cf3, 26, 0x1c49147c2473ced6], u: [28, 29, 30, 8], memory: {0x48a: d343f5bc}}
    run: hl.shp t#4, t#2, [t#1, u#4<<1]
    expect: {memory: {0x48a: d6cef37c}}
  - name: turns 28
    given: {t: [9, 0x7b0, 0x55f654a4ecfe320c], u: [0x8d367d582cd07dc3], memory: {0x7c2: 5384c559}}
    run: hl.shp u#1, t#3, [t#2, t#1<<1]
    expect: {memory: {0x7c2: c37d0c32}}
  - name: turns 29
    given: {t: [24, -14, 0x882, 0x765c619c8aa878b2], u: [28, 0x8b7aa4e01d01c830], memory: {0x866: 810e05fd}}
    run: hl.shp u#2, t#4, [t#3, t#2.sw<<1]
    expect: {memory: {0x866: 30c8b278}}
  - name: turns 30
    given: {t: [24, 25, 10, 0x76c], u: [0xdf01237d9d28ea52, 29, 0xca09abc72d89afa7], memory: {0x780: 692663c4}}
    run: hl.shp u#3, u#1, [t#4, t#3.uw<<1]
    expect: {memory: {0x780: a7af52ea}}
  - name: turns 31
    given: {t: [24, 25, 26, 4], u: [0x5d4, 0x587aca69409881de, 30, 0x8ad771238f71cd37], memory: {0x5dc: 4def01d1}}
    run: hl.shp u#4, u#2, [u#1, t#4<<1]
    expect: {memory: {0x5dc: 37cdde81}}
