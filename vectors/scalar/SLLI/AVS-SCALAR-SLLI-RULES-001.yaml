id: AVS-SCALAR-SLLI-RULES-001
summary: "SLLI: bystanders, every code, threefold aliasing"
instruction: SLLI
origin: avs fill, with the model's results
run: slli a0, 51, ->a1
expect: {a1: 0x52e8000000000000}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x56dd2c0a76396a5d, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f09c95935f1609e, GLOBAL_PTR: 0x2a021747385a09b6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x93809fb5fcde8687, ETEMP_ACR0: 0x15dce1db7527b6c5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3c68f01fa7f8dc2f, a0: 0x6e325e5c54bb34d, a1: 0xef663f02392ff446, a2: 0xfef6e8c5a8917663, a3: 0xd91607d980f31b9b, a4: 0x59876df5c6196dd6, a5: 0xb3d51339042e153d, a6: 0xc6161e7c1a113d26, a7: 0x7bf49570789ca0df, ra: 0x7e0593d3c6af0cf2, s0: 0x615cbfb43bd9199e}
    run: |
      slli sp, 1, ->s2
      slli a0, 4, ->s3
      slli a1, 7, ->s4
      slli a2, 10, ->s5
      slli a3, 13, ->s6
      slli a4, 16, ->s7
      slli a5, 19, ->s8
      slli a6, 22, ->x0
      slli a7, 25, ->x1
      slli ra, 28, ->x2
      slli s0, 31, ->x3
    expect: {s2: 0x78d1e03f4ff1b85e, s3: 0x6e325e5c54bb34d0, s4: 0xb31f811c97fa2300, s5: 0xdba316a245d98c00, s6: 0xc0fb301e63736000, s7: 0x6df5c6196dd60000, s8: 0x99c82170a9e80000, x0: 0x9f06844f49800000, x1: 0xe0f13941be000000, x2: 0x3c6af0cf20000000, x3: 0x1dec8ccf00000000}
  - name: turns 11 to 21
    given: {s1: 0xadb989c276e2445e, s2: 0xc66d10c49082f48, s3: 0xe85dde0efe96da4b, s4: 0x35fe8f7f46a52cf1, s5: 0xb98ee9c4c3d48aca, s6: 0x1b2ee6331afd4e80, s7: 0x8a59dc6518bd59c9, s8: 0x3cd015f0aeef1a13, x0: 0xc5966337fddf0a77, x1: 0xbfb558cfb3882b55, x2: 0x823660b7574e95c}
    run: |
      slli s1, 34, ->sp
      slli s2, 37, ->a0
      slli s3, 40, ->a1
      slli s4, 43, ->a2
      slli s5, 46, ->a3
      slli s6, 49, ->a4
      slli s7, 52, ->a5
      slli s8, 55, ->a6
      slli x0, 58, ->a7
      slli x1, 61, ->ra
      slli x2, 0, ->s0
    expect: {sp: 0xdb89117800000000, a0: 0x2105e90000000000, a1: 0x96da4b0000000000, a2: 0x2967880000000000, a3: 0x22b2800000000000, a4: 0x9d00000000000000, a5: 0x9c90000000000000, a6: 0x980000000000000, a7: 0xdc00000000000000, ra: 0xa000000000000000, s0: 0x823660b7574e95c}
  - name: turns 22 to 32
    given: {sp: 0xa7b3857b6779de96, ra: 0xe12c8f883b3a693d, x3: 0x94d05170123e137, t: [0x89e8868dc2235e60, 0x2eb6f9a26fc5410c, 0x6c881e6253afb5cc, 0xf0520a7ab2f9b894], u: [0x97289773f9450d79, 0xea300f14485d02d9, 0xd92ed7d65193c9df, 0x2e951aa1949ecd37]}
    run: |
      slli x3, 3, ->s1
      slli sp, 6, ->s2
      slli t#1, 9, ->s3
      slli t#2, 12, ->s4
      slli t#3, 15, ->s5
      slli t#4, 18, ->s6
      slli u#1, 21, ->s7
      slli u#2, 24, ->s8
      slli u#3, 27, ->x0
      slli u#4, 30, ->x1
      slli ra, 33, ->x2
    expect: {s1: 0x4a6828b8091f09b8, s2: 0xece15ed9de77a580, s3: 0xd10d1b8446bcc000, s4: 0x6f9a26fc5410c000, s5: 0xf3129d7dae60000, s6: 0x29eacbe6e2500000, s7: 0xee7f28a1af200000, s8: 0x14485d02d9000000, x0: 0xb28c9e4ef8000000, x1: 0x6527b34dc0000000, x2: 0x7674d27a00000000}
  - name: turns 33 to 43
    given: {s0: 0x53b7e52a4142efc2, s1: 0x5a4dc001f36a5469, s2: 0x13044e8ca1d916e7, s3: 0x663ac8596199b2a8, s4: 0x7ec6214414897da6, s5: 0x9a3da5e67ccb60e0, s6: 0x8d0f36a6bc6fef52, s7: 0x556236be0bac493c, s8: 0x322889bff6bd7dcc, x0: 0xb49426efef25e1cb, x1: 0xb344ef0e61962f72}
    run: |
      slli s0, 36, ->x3
      slli s1, 39, ->sp
      slli s2, 42, ->a0
      slli s3, 45, ->a1
      slli s4, 48, ->a2
      slli s5, 51, ->a3
      slli s6, 54, ->a4
      slli s7, 57, ->a5
      slli s8, 60, ->a6
      slli x0, 63, ->a7
      slli x1, 2, ->ra
    expect: {sp: 0xb52a348000000000, a0: 0x645b9c0000000000, a1: 0x3655000000000000, a2: 0x7da6000000000000, a3: 0x700000000000000, a4: 0xd480000000000000, a5: 0x7800000000000000, a6: 0xc000000000000000, a7: 0x8000000000000000, ra: 0xcd13bc398658bdc8, x3: 0x142efc2000000000}
  - name: turns 44 to 54
    given: {sp: 0x9da856f04f6ccd62, a0: 0xa8fd6db25d303a85, a1: 0x450735034cdda4a6, a2: 0xab8b220ee092457e, a3: 0xe3598c4d5ddec754, a4: 0x2037fa5871a45a7f, a5: 0x8f6ed41a57742211, a6: 0xf2390e53f68187f0, a7: 0xf766a8cf88a863d2, x2: 0xe7641f6fa43405f5, x3: 0x711281013df4223d}
    run: |
      slli x2, 5, ->s0
      slli x3, 8, ->s1
      slli sp, 11, ->s2
      slli a0, 14, ->s3
      slli a1, 17, ->s4
      slli a2, 20, ->s5
      slli a3, 23, ->s6
      slli a4, 26, ->s7
      slli a5, 29, ->s8
      slli a6, 32, ->x0
      slli a7, 35, ->x1
    expect: {s0: 0xec83edf48680bea0, s1: 0x1281013df4223d00, s2: 0x42b7827b666b1000, s3: 0x5b6c974c0ea14000, s4: 0x6a0699bb494c0000, s5: 0x20ee092457e00000, s6: 0x26aeef63aa000000, s7: 0x61c69169fc000000, s8: 0x4aee844220000000, x0: 0xf68187f000000000, x1: 0x45431e9000000000}
  - name: turns 55 to 63
    given: {ra: 0x6f42a1d8bc5984c0, t: [0x64c822286bb29ffe, 0x889822b9b039bd5b, 0x1cb1e003eec71ca9, 0xb1e65196af6ba258], u: [0xe4fcc853c75e4993, 0xfb78bf61754fc53, 0xbdf9c04135ed61c5, 0x1871bc4751d38f00]}
    run: |
      slli ra, 38, ->x2
      slli t#1, 41, ->x3
      slli t#2, 44, ->sp
      slli t#3, 47, ->a0
      slli t#4, 50, ->a1
      slli u#1, 53, ->a2
      slli u#2, 56, ->a3
      slli u#3, 59, ->a4
      slli u#4, 62, ->a5
    expect: {sp: 0x9bd5b00000000000, a0: 0x8e54800000000000, a1: 0x8960000000000000, a2: 0x3260000000000000, a3: 0x5300000000000000, a4: 0x2800000000000000, x2: 0x1661300000000000, x3: 0x653ffc0000000000}
