id: AVS-SCALAR-HL-SWP-0590-001
summary: HL.SWP in 0.59.0
instruction: HL.SWP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x2f25f5fe6a6a9c4c, a1: 0xd8e11c730d6c2880, a2: 0x73c, a3: 6, memory: {0x724: d1c30f5b5d0ec683}}
    run: 0x1652204900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x92f305f7e2e2c2f3, a0: 0xd882325e455c91b9, a1: 0x9fc6c95650b69c5, a2: 0xd9dd068acdd82403, a3: 0x65a8d5213829776, a5: 0x309b2c974d198c22, a6: 0xd805c5fdee333b82, a7: 0xfe144d59c234f5e0, ra: 0x62ed3fc0e694e32f, s0: 0xca6ca3d1b36a2809, s2: 0x738, s3: 0x6e0, s4: 0x8e8, s5: 0x8f4, s6: 0x65c, s8: 2, x0: -15, x1: 10, x2: -1, x3: 9, memory: {0x680: e55558ee6b575e42, 0x6a4: 3d5b1138afa1199e, 0x740: 2f3cf7b68f5ce4ac, 0x8f0: d79b4ffd5f29904f, 0x910: 4d8ab04d9bf0d236}}
    run: hl.swp sp, a5, [s2, s8<<2]; hl.swp a0, a6, [s3, x0.sw<<2]; hl.swp a1, a7, [s4, x1.uw<<2]; hl.swp a2, ra, [s5, x2<<2]; hl.swp a3, s0, [s6, x3<<2]
    expect: {memory: {0x680: 7697821309286ab3, 0x6a4: b9915c45823b33ee, 0x740: f3c2e2e2228c194d, 0x8f0: 0324d8cd2fe394e6, 0x910: c5690b65e0f534c2}}
  - name: turns 5 to 9
    given: {sp: -5, a0: -4, a1: 5, a2: -7, a3: -6, a4: 0xa52a74bb07fb5d6b, a5: 0x64819664694e7faa, a6: 0x7a9cd61e1157883, a7: 0x3d15bdd6073321ee, ra: 0x8532688972c9d119, s1: 0x4bbf4161afe9b061, s2: 0x51805de5b3a89932, s3: 0xcdd5cf25b0db6361, s4: 0xfadc8132ff8bb51f, s5: 0xf3994a30379eeeb8, s7: 0x5a4, s8: 0xfffffffc000006f8, x0: 0x74c, x1: 0x70c, x2: 0x590, memory: {0x578: 4b20d422cd6f2004, 0x590: 8960f07f53741b33, 0x6e8: ff04e9e80372c3b0 cd5ebfeb3168ca98, 0x760: 6b6d3461d95ec157}}
    run: hl.swp a4, s1, [s7, sp.sw<<2]; hl.swp a5, s2, [s8, a0.uw<<2]; hl.swp a6, s3, [x0, a1<<2]; hl.swp a7, s4, [x1, a2<<2]; hl.swp ra, s5, [x2, a3.sw<<2]
    expect: {memory: {0x578: 19d1c972b8ee9e37, 0x590: 6b5dfb0761b0e9af, 0x6e8: aa7f4e693299a8b3 ee2133071fb58bff, 0x760: 837815e16163dbb0}}
  - name: turns 10 to 14
    given: {sp: 0xa54, a0: 0x7b8, a1: 0x4a8, a2: 0xfffffffc00000744, a4: 12, a5: -11, a6: -1, a7: 7, ra: -14, s0: 0x1a795c4844e0e6f2, s1: 0x8e18267dbf8b9149, s2: 0x7d91abbc128cbb5b, s3: 0x2c9404f275f2e210, s4: 0x9fba627a2d1d3852, s6: 0x8c9ea6e1cf355e75, s7: 0x6e53cabcb6a28e23, s8: 0x22746ed75f9f6942, x0: 0xfdbfd9daea301e06, x1: 0xd4e8ce6b1751ba44, x3: 0x778, memory: {0x4c4: 0fe48599df48bc5a, 0x70c: 71746b6b33b8b022, 0x7a8: fb7ff432fdb35904 0000000033f00fd1 7b9b0903, 0xa28: 030090fe55e26417}}
    run: hl.swp s0, s6, [x3, a4.uw<<2]; hl.swp s1, s7, [sp, a5<<2]; hl.swp s2, s8, [a0, a6<<2]; hl.swp s3, x0, [a1, a7.sw<<2]; hl.swp s4, x1, [a2, ra.uw<<2]
    expect: {memory: {0x4c4: 10e2f275061e30ea, 0x70c: 52381d2d44ba5117, 0x7a8: f2e6e044755e35cf 000000005bbb8c12 42699f5f, 0xa28: 49918bbf238ea2b6}}
  - name: turns 15 to 19
    given: {sp: 0x69faa24d002a2f37, a0: 0x89ac5fb75d1f0f79, a1: 0x18f1d23f04e66148, a3: 0x7cc, a4: 0x600, a5: 0x850, a6: 0x460, a7: 0xac0, s0: 13, s1: 12, s2: -2, s3: 5, s4: 5, s5: 0x47b85e65c424606a, s6: 0x3e22799041f6cbd, s7: 0x3c842c7f706c683a, s8: 0x50d691218b45cd94, x0: 0xc37652a5c81ce6d2, x2: 0x9ff700f9a0ef53c1, x3: 0x23a61ac77d76c47b, memory: {0x474: 556d5c47b1e6a0cc, 0x630: 85a9f108c58780db, 0x800: a143069e13ae0b05, 0x848: f74bee805b39c32a, 0xad4: a92f088bb7d9d034}}
    run: hl.swp s5, x2, [a3, s0<<2]; hl.swp s6, x3, [a4, s1<<2]; hl.swp s7, sp, [a5, s2.sw<<2]; hl.swp s8, a0, [a6, s3.uw<<2]; hl.swp x0, a1, [a7, s4<<2]
    expect: {memory: {0x474: 94cd458b790f1f5d, 0x630: bd6c1f047bc4767d, 0x800: 6a6024c4c153efa0, 0x848: 3a686c70372f2a00, 0xad4: d2e61cc84861e604}}
  - name: turns 20 to 24
    given: {sp: 0xee31c5dfbfcf098a, a2: 0x818997156e7206e0, a3: 0x9a4a5cf1eeda9857, a4: 0x4995e3a85cc44a7, a5: 0x8ce9d443b2ef6922, ra: 0x968, s0: 0xac8, s1: 0xfffffffc00000ac0, s2: 0x568, s5: 13, s6: 9, s7: -2, s8: -13, x1: 0xfe3bddf0e985b416, x2: 0xc173cfd85c77a0c5, x3: 0x848c7540d51e4a19, t: [0x16e96f472fd0ecc6], u: [-12, 0x69c, 0x356b7154f78cbfe0], memory: {0x534: 0d568b2d97c977f5, 0x66c: e30d41d2c3ea1a55, 0x99c: 03e9eb6b737a9f0f, 0xab8: e3f92e4259401321, 0xaec: b764d39f5377e191}}
    run: hl.swp x1, a2, [ra, s5<<2]; hl.swp x2, a3, [s0, s6.sw<<2]; hl.swp x3, a4, [s1, s7.uw<<2]; hl.swp sp, a5, [s2, s8<<2]; hl.swp t#1, u#3, [u#2, u#1<<2]
    expect: {memory: {0x534: 8a09cfbf2269efb2, 0x66c: c6ecd02fe0bf8cf7, 0x99c: 16b485e9e006726e, 0xab8: 194a1ed5a744cc85, 0xaec: c5a0775c5798daee}}
  - name: turns 25
    given: {t: [24, 0xee919cb849107190], u: [28, -9, 0x93c, 0x64a53fa384f8c006], memory: {0x918: 0babe8c431b214ee}}
    run: hl.swp t#2, u#4, [u#3, u#2.sw<<2]
    expect: {memory: {0x918: 9071104906c0f884}}
  - name: turns 26
    given: {t: [0xd8b77762515ca5c5, 25, 0x67a9492b0babdf55], u: [28, 29, 3, 0xae0], memory: {0xaec: 55823656ad76c292}}
    run: hl.swp t#3, t#1, [u#4, u#3.uw<<2]
    expect: {memory: {0xaed: dfab0bc5a55c51}}
  - name: turns 27
    given: {t: [0xadc, 0x3e2a33f88e864951, 26, 0xf850cf56e47fa482], u: [28, 29, 30, -8], memory: {0xabc: 8bcad5d4a72631b1}}
    run: hl.swp t#4, t#2, [t#1, u#4<<2]
    expect: {memory: {0xabc: 82a47fe45149868e}}
  - name: turns 28
    given: {t: [-4, 0x9e8, 0x5e404cc71033a3bd], u: [0xdf82080042f8833a], memory: {0x9d8: e579e349275e5996}}
    run: hl.swp u#1, t#3, [t#2, t#1<<2]
    expect: {memory: {0x9d8: 3a83f842bda33310}}
  - name: turns 29
    given: {t: [24, 11, 0x858, 0x2953676c314daf9], u: [28, 0xfadf8a89c643f6ee], memory: {0x884: a53c26a5f36a6aa4}}
    run: hl.swp u#2, t#4, [t#3, t#2.sw<<2]
    expect: {memory: {0x884: eef643c6f9da14c3}}
  - name: turns 30
    given: {t: [24, 25, -3, 0xfffffffc00000580], u: [0x6e66fa8824633c6d, 29, 0x9de069d6cada09dd], memory: {0x574: e3c4d1b7ad9e159d}}
    run: hl.swp u#3, u#1, [t#4, t#3.uw<<2]
    expect: {memory: {0x574: dd09daca6d3c6324}}
  - name: turns 31
    given: {t: [24, 25, 26, 3], u: [0xad0, 0x8eed91083d594ab9, 30, 0x7aa46eacf72a6ecf], memory: {0xadc: 830cfb5695f62540}}
    run: hl.swp u#4, u#2, [u#1, t#4<<2]
    expect: {memory: {0xadc: cf6e2af7b94a593d}}
