id: AVS-SCALAR-SLLI-RULES-001
summary: "SLLI: bystanders, every code"
instruction: SLLI
origin: avs fill, with the model's results
run: slli a0, 51, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x56dd2c0a76396a5d, a1: -91}
  expect: {a1: 0x52e8000000000000}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f09c95935f1609e, GLOBAL_PTR: 0x2a021747385a09b6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x93809fb5fcde8687, ETEMP_ACR0: 0x15dce1db7527b6c5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x6e325e5c54bb34d, a0: 0xef663f02392ff446, a1: 0xfef6e8c5a8917663, a2: 0xd91607d980f31b9b, a3: 0x59876df5c6196dd6, a4: 0xb3d51339042e153d, a5: 0xc6161e7c1a113d26, a6: 0x7bf49570789ca0df, a7: 0x7e0593d3c6af0cf2, ra: 0x615cbfb43bd9199e, s0: 0xadb989c276e2445e}
    run: |
      slli zero, 1, ->s1
      slli sp, 4, ->s2
      slli a0, 7, ->s3
      slli a1, 10, ->s4
      slli a2, 13, ->s5
      slli a3, 16, ->s6
      slli a4, 19, ->s7
      slli a5, 22, ->s8
      slli a6, 25, ->x0
      slli a7, 28, ->x1
      slli ra, 31, ->x2
      slli s0, 34, ->x3
    expect: {s2: 0x6e325e5c54bb34d0, s3: 0xb31f811c97fa2300, s4: 0xdba316a245d98c00, s5: 0xc0fb301e63736000, s6: 0x6df5c6196dd60000, s7: 0x99c82170a9e80000, s8: 0x9f06844f49800000, x0: 0xe0f13941be000000, x1: 0x3c6af0cf20000000, x2: 0x1dec8ccf00000000, x3: 0xdb89117800000000}
  - name: turns 12 to 23
    given: {s1: 0xc66d10c49082f48, s2: 0xe85dde0efe96da4b, s3: 0x35fe8f7f46a52cf1, s4: 0xb98ee9c4c3d48aca, s5: 0x1b2ee6331afd4e80, s6: 0x8a59dc6518bd59c9, s7: 0x3cd015f0aeef1a13, s8: 0xc5966337fddf0a77, x0: 0xbfb558cfb3882b55, x1: 0x823660b7574e95c, x2: 0x94d05170123e137, x3: 0xa7b3857b6779de96}
    run: |
      slli s1, 37, ->zero
      slli s2, 40, ->sp
      slli s3, 43, ->a0
      slli s4, 46, ->a1
      slli s5, 49, ->a2
      slli s6, 52, ->a3
      slli s7, 55, ->a4
      slli s8, 58, ->a5
      slli x0, 61, ->a6
      slli x1, 0, ->a7
      slli x2, 3, ->ra
      slli x3, 6, ->s0
    expect: {sp: 0x96da4b0000000000, a0: 0x2967880000000000, a1: 0x22b2800000000000, a2: 0x9d00000000000000, a3: 0x9c90000000000000, a4: 0x980000000000000, a5: 0xdc00000000000000, a6: 0xa000000000000000, a7: 0x823660b7574e95c, ra: 0x4a6828b8091f09b8, s0: 0xece15ed9de77a580}
  - name: turns 24 to 35
    given: {a6: 0xe12c8f883b3a693d, a7: 0x53b7e52a4142efc2, ra: 0x5a4dc001f36a5469, s0: 0x13044e8ca1d916e7, t: [0x89e8868dc2235e60, 0x2eb6f9a26fc5410c, 0x6c881e6253afb5cc, 0xf0520a7ab2f9b894], u: [0x97289773f9450d79, 0xea300f14485d02d9, 0xd92ed7d65193c9df, 0x2e951aa1949ecd37]}
    run: |
      slli t#1, 9, ->s1
      slli t#2, 12, ->s2
      slli t#3, 15, ->s3
      slli t#4, 18, ->s4
      slli u#1, 21, ->s5
      slli u#2, 24, ->s6
      slli u#3, 27, ->s7
      slli u#4, 30, ->s8
      slli a6, 33, ->x0
      slli a7, 36, ->x1
      slli ra, 39, ->x2
      slli s0, 42, ->x3
    expect: {s1: 0xd10d1b8446bcc000, s2: 0x6f9a26fc5410c000, s3: 0xf3129d7dae60000, s4: 0x29eacbe6e2500000, s5: 0xee7f28a1af200000, s6: 0x14485d02d9000000, s7: 0xb28c9e4ef8000000, s8: 0x6527b34dc0000000, x0: 0x7674d27a00000000, x1: 0x142efc2000000000, x2: 0xb52a348000000000, x3: 0x645b9c0000000000}
  - name: turns 36 to 47
    given: {s1: 0x663ac8596199b2a8, s2: 0x7ec6214414897da6, s3: 0x9a3da5e67ccb60e0, s4: 0x8d0f36a6bc6fef52, s5: 0x556236be0bac493c, s6: 0x322889bff6bd7dcc, s7: 0xb49426efef25e1cb, s8: 0xb344ef0e61962f72, x0: 0xe7641f6fa43405f5, x1: 0x711281013df4223d, x2: 0x9da856f04f6ccd62, x3: 0xa8fd6db25d303a85}
    run: |
      slli s1, 45, ->zero
      slli s2, 48, ->sp
      slli s3, 51, ->a0
      slli s4, 54, ->a1
      slli s5, 57, ->a2
      slli s6, 60, ->a3
      slli s7, 63, ->a4
      slli s8, 2, ->a5
      slli x0, 5, ->a6
      slli x1, 8, ->a7
      slli x2, 11, ->ra
      slli x3, 14, ->s0
    expect: {sp: 0x7da6000000000000, a0: 0x700000000000000, a1: 0xd480000000000000, a2: 0x7800000000000000, a3: 0xc000000000000000, a4: 0x8000000000000000, a5: 0xcd13bc398658bdc8, a6: 0xec83edf48680bea0, a7: 0x1281013df4223d00, ra: 0x42b7827b666b1000, s0: 0x5b6c974c0ea14000}
  - name: turns 48 to 60
    given: {sp: 0xab8b220ee092457e, a0: 0xe3598c4d5ddec754, a1: 0x2037fa5871a45a7f, a2: 0x8f6ed41a57742211, a3: 0xf2390e53f68187f0, a4: 0xf766a8cf88a863d2, a5: 0x6f42a1d8bc5984c0, t: [0x64c822286bb29ffe, 0x889822b9b039bd5b, 0x1cb1e003eec71ca9, 0xb1e65196af6ba258], u: [0xe4fcc853c75e4993]}
    run: |
      slli zero, 17, ->s1
      slli sp, 20, ->s2
      slli a0, 23, ->s3
      slli a1, 26, ->s4
      slli a2, 29, ->s5
      slli a3, 32, ->s6
      slli a4, 35, ->s7
      slli a5, 38, ->s8
      slli t#1, 41, ->x0
      slli t#2, 44, ->x1
      slli t#3, 47, ->x2
      slli t#4, 50, ->x3
      slli u#1, 53, ->zero
    expect: {s2: 0x20ee092457e00000, s3: 0x26aeef63aa000000, s4: 0x61c69169fc000000, s5: 0x4aee844220000000, s6: 0xf68187f000000000, s7: 0x45431e9000000000, s8: 0x1661300000000000, x0: 0x653ffc0000000000, x1: 0x9bd5b00000000000, x2: 0x8e54800000000000, x3: 0x8960000000000000}
  - name: turns 61 to 63
    given: {u: [28, 0xfb78bf61754fc53, 0xbdf9c04135ed61c5, 0x1871bc4751d38f00]}
    run: slli u#2, 56, ->sp; slli u#3, 59, ->a0; slli u#4, 62, ->a1
    expect: {sp: 0x5300000000000000, a0: 0x2800000000000000}
