id: AVS-SCALAR-SRA-RULES-001
summary: "SRA: bystanders, every code, threefold aliasing"
instruction: SRA
origin: avs fill, with the model's results
run: sra a0, a1, ->a2
expect: {a2: 0x82e}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x41760a656a8f3871, a1: 0x1c40de6da468e2f3, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdc1f61151b456a4c, GLOBAL_PTR: 0x6884853dce19fed9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x39a7d9660f2b730e, ETEMP_ACR0: 0xf4ef6ab11c199e58, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc006c7c09c8910a9, a0: 0xa89789b5f73890f4, a1: 0x3820600dc3ed44fc, a2: 0x460dc74416fc4b0d, a3: 0xcd8eb544086b2360, a4: 0xefdad323f7ef0ee5, a5: 0x51a6a6adb7e2698e, a7: 0x2310236bb0642a53, ra: 0x4c484825f20a8557, s0: 0x930eb2ef4e58f3, s1: 0x37e379282e78962a, s2: 0x72d76b7aa136cbfe, s3: 0xd01c4ab4ac822593, s4: 0x9360f8f4d7634a74}
    run: sra sp, a7, ->s6; sra a0, ra, ->s7; sra a1, s0, ->s8; sra a2, s1, ->x0; sra a3, s2, ->x1; sra a4, s3, ->x2; sra a5, s4, ->x3
    expect: {s6: 0xfffff800d8f81391, s7: 0xffffff512f136bee, s8: 0x704, x0: 0x118371, x1: -1, x2: 0xfffffdfb5a647efd, x3: 0x51a}
  - name: turns 7 to 13
    given: {a6: 0x18cb8ca7c9af3289, a7: 0x1ed3a2bb7010e6b2, ra: 0x75fdd71d496aaa36, s0: 0xf07014f078d92f52, s1: 0x1182109c7795adb6, s2: 0x8aa35c158e0640f7, s3: 0x4625b4b6fa204efa, s5: 0xf88dc831abdbd026, s6: 0xd2a2faeacad45e04, s7: 0xea3f64bf7d2b2a5f, s8: 0xafddd635ed7b88a2, x0: 0x540763dd3eada219, x1: 0x8aa8b1255596de47, x2: 0x820b909c1fc6916e}
    run: sra a6, s5, ->sp; sra a7, s6, ->a0; sra ra, s7, ->a1; sra s0, s8, ->a2; sra s1, x0, ->a3; sra s2, x1, ->a4; sra s3, x2, ->a5
    expect: {sp: 0x632e32, a0: 0x1ed3a2bb7010e6b, a1: 0xebfbae3a, a2: 0xfffffffffc1c053c, a3: 0x8c1084e3b, a4: 0xff1546b82b1c0c81, a5: 0x11896}
  - name: turns 14 to 20
    given: {sp: 0x5f0b34a9225438db, a0: 0xc83be05bf6e03852, a1: 0xaf29fc115494b492, a2: 0x941094c1040d217c, a3: 0x4cdee038bd3f2cdb, a4: 0x2abcd653b1e8280d, s4: 0xe5050f5ea4e429e, s5: 0xedc4613d0b4be3fb, s6: 0x2e73d1208e740e6f, s7: 0x64f1c3ef66fb9f4a, s8: 0x94f57e6834c67133, x0: 0x7eff7658581f6b49, x1: 0x935e40e7158c92b3, x3: 0x9e5b75fc721ff8f0}
    run: sra s4, x3, ->a6; sra s5, sp, ->a7; sra s6, a0, ->ra; sra s7, a1, ->s0; sra s8, a2, ->s1; sra x0, a3, ->s2; sra x1, a4, ->s3
    expect: {a6: 0xe50, a7: 0xfffffffdb88c27a1, ra: 0xb9cf448239d, s0: 0x193c70fbd9be, s1: -7, s2: 0xfdfeecb0b, s3: 0xfffc9af20738ac64}
  - name: turns 21 to 24
    given: {sp: 0xf06b921bbc81be04, a5: 0xcb3ed6643fc97d7c, a6: 0x45797e6fdfbe113c, a7: 0xa81966021feeda75, x2: 0x8b6d123c35395411, x3: 0x3e24b436a0e25ba7, t: [0xb89365603ab378f2, 0x871a406e4c13ab73]}
    run: sra x2, a5, ->s4; sra x3, a6, ->s5; sra sp, a7, ->s6; sra t#1, t#2, ->s7
    expect: {s4: -8, s5: 3, s6: -125, s7: 0xfffffffffffff712}
  - name: turns 25
    given: {t: [24, 0xd1b5429866f2d64f, 0xfeb2f67864e1a3d4]}
    run: sra t#2, t#3, ->s8
    expect: {s8: 0xfffffd1b5429866f}
  - name: turns 26
    given: {t: [24, 25, 0x819f8c0c288f7489, 0x9d121fdc1ff7e226]}
    run: sra t#3, t#4, ->x0
    expect: {x0: 0xfffffffffe067e30}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa3063425206efd0a], u: [0xba6f5761cf2e1d42]}
    run: sra t#4, u#1, ->x1
    expect: {x1: 0xe8c18d09481bbf42}
  - name: turns 28
    given: {u: [0xb81f4f1e54e5c766, 0x83dfef26a9fac44a]}
    run: sra u#1, u#2, ->x2
    expect: {x2: 0xffee07d3c7953971}
  - name: turns 29
    given: {u: [28, 0x5ebee677ca24aedf, 0xa65131356ca63e39]}
    run: sra u#2, u#3, ->x3
    expect: {x3: 47}
  - name: turns 30
    given: {u: [28, 29, 0xc6ed6a0a5c9e2fab, 0xd4edd70a1120078d]}
    run: sra u#3, u#4, ->sp
    expect: {sp: 0xfffe376b5052e4f1}
  - name: turns 31
    given: {t: [0xc94c8f7e7d1a213c], u: [28, 29, 30, 0x70b68f326de9db7c]}
    run: sra u#4, t#1, ->a0
    expect: {a0: 7}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xffa7fdc54a308cb9}
    run: sra x3, x3, ->x3
    expect: {x3: -1}
