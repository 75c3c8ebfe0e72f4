id: AVS-SCALAR-SRL-RULES-001
summary: "SRL: bystanders, every code, threefold aliasing"
instruction: SRL
origin: avs fill, with the model's results
run: srl a0, a1, ->a2
expect: {a2: 0x171}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5c7ce947058cd653, a1: 0xbb8ad422094b7276, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x725e14e4f3b88ffd, GLOBAL_PTR: 0xc000ac7d64910644}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x669c39882f554def, ETEMP_ACR0: 0x6acddce9f2b151e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa6ebfe40e898d9ae, a0: 0x10f02ad4d9184832, a1: 0xfda8223203b707a6, a2: 0x2b459d3ff96fe95b, a3: 0xd901485c41da406c, a4: 0xbd11da89c84b9320, a5: 0x1079cd1844f90ca3, a7: 0xdebe1a0ab7d0d7cc, ra: 0x615b9f3d62d93f1e, s0: 0x6313f5179b8b2771, s1: 0xcf256a8e0c9fb3fc, s2: 0x84b06195e7407159, s3: 0xabe2254dcd3ada48, s4: 0x1ea6447bf2bb5471}
    run: srl sp, a7, ->s6; srl a0, ra, ->s7; srl a1, s0, ->s8; srl a2, s1, ->x0; srl a3, s2, ->x1; srl a4, s3, ->x2; srl a5, s4, ->x3
    expect: {s6: 0xa6ebfe40e898d, s7: 0x43c0ab53, s8: 0x7ed4, x0: 2, x1: 0x6c80a42e20, x2: 0xbd11da89c84b93, x3: 0x83c}
  - name: turns 7 to 13
    given: {a6: 0x4ac5dc6a201d7e9c, a7: 0x8bc31ea6fb6661cb, ra: 0x5151499d8ff60f6c, s0: 0x96bd7802fea7f1d5, s1: 0x3eff3c217aebb7b2, s2: 0x1488def0144cdd29, s3: 0xa6e6a6b3d67117f2, s5: 0x4b0a96f0d1828c25, s6: 0xf356f52fec4c05d2, s7: 0xe4b619c9f92d660c, s8: 0x8841c6d4fd52885e, x0: 0xcc011007bd8d53b5, x1: 0x604f6b21bf56f2f1, x2: 0x923abf3d36ff6c89}
    run: srl a6, s5, ->sp; srl a7, s6, ->a0; srl ra, s7, ->a1; srl s0, s8, ->a2; srl s1, x0, ->a3; srl s2, x1, ->a4; srl s3, x2, ->a5
    expect: {sp: 0x2562ee3, a0: 0x22f0c7a9bed9, a1: 0x5151499d8ff60, a2: 0x25af5e00b, a3: 0x1f7, a4: 0xa44, a5: 0x53735359eb388b}
  - name: turns 14 to 20
    given: {sp: 0xf975f06577d8881c, a0: 0xa39983dce00beeec, a1: 0x58c1b107a9a5fe2d, a2: 0x13c1800edb70db52, a3: 0x3ba63f10ced427fe, a4: 0xbf9c061dff40b73b, s4: 0xb6ce6235bf53e5c3, s5: 0x4b6a02e511e1b41, s6: 0x1fa33a3d98a7059d, s7: 0x27295c7b547ec28f, s8: 0x70d33bbe76480e75, x0: 0xa6eba80d38352427, x1: 0x26bf2145c7f9a8bf, x3: 0x8f5caa01c55ff0ae}
    run: srl s4, x3, ->a6; srl s5, sp, ->a7; srl s6, a0, ->ra; srl s7, a1, ->s0; srl s8, a2, ->s1; srl x0, a3, ->s2; srl x1, a4, ->s3
    expect: {a6: 0x2db39, a7: 0x4b6a02e5, ra: 0x1fa33, s0: 0x1394a, s1: 0x1c34ceef9d92, s2: 2, s3: 4}
  - name: turns 21 to 24
    given: {sp: 0xbb0b2955312e9e98, a5: 0x2f318965e42b31ff, a6: 0xb71c7df8150ce30, a7: 0xa140d5289fa9c337, x2: 0x200a8b3e9cbe856d, x3: 0x5383fa1996371673, t: [0xf942f551be96d2b8, 0x4b35a54f7d2b7bff]}
    run: srl x2, a5, ->s4; srl x3, a6, ->s5; srl sp, a7, ->s6; srl t#1, t#2, ->s7
    expect: {s5: 0x5383, s6: 0x176, s7: 1}
  - name: turns 25
    given: {t: [24, 0xbf0f0e05e7407791, 0xd2e3b4ba261baeb]}
    run: srl t#2, t#3, ->s8
    expect: {s8: 0x17e1e1}
  - name: turns 26
    given: {t: [24, 25, 0x42454d7a3c5e1ac4, 0xd4bdb9f3d0a7cd71]}
    run: srl t#3, t#4, ->x0
    expect: {x0: 0x2122}
  - name: turns 27
    given: {t: [24, 25, 26, 0xdea585eddc2ae2d1], u: [0xaa4c693e555912f1]}
    run: srl t#4, u#1, ->x1
    expect: {x1: 0x6f52}
  - name: turns 28
    given: {u: [0xb8ddf9bd3be831bd, 0x9058559baf3a5a8f]}
    run: srl u#1, u#2, ->x2
    expect: {x2: 0x171bbf37a77d0}
  - name: turns 29
    given: {u: [28, 0x46f66e846457569b, 0xdd8b92f670877468]}
    run: srl u#2, u#3, ->x3
    expect: {x3: 0x46f66e}
  - name: turns 30
    given: {u: [28, 29, 0xebf776a155577738, 0x51a6dc96c9f3c8c5]}
    run: srl u#3, u#4, ->sp
    expect: {sp: 0x75fbbb50aaabbb9}
  - name: turns 31
    given: {t: [0x2b9c73d46ae25d1f], u: [28, 29, 30, 0x4f22ba633cc437a8]}
    run: srl u#4, t#1, ->a0
    expect: {a0: 0x9e4574c6}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xe228980ca7d94af4}
    run: srl x3, x3, ->x3
    expect: {x3: 0xe22}
