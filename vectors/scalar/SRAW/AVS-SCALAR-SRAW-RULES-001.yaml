id: AVS-SCALAR-SRAW-RULES-001
summary: "SRAW: bystanders, every code, threefold aliasing"
instruction: SRAW
origin: avs fill, with the model's results
run: sraw a0, a1, ->a2
expect: {a2: 0xffffffffe334611b}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbe88e291c668c237, a1: 0x44238b14ef65c3a1, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x19f13aa5bddede2f, GLOBAL_PTR: 0xb0f6f8b2bc459914}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6acddcd3f21da587, ETEMP_ACR0: 0xe7f9a3475cbeb9ca, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7c6aab72a37626b7, a0: 0x5c5d680a762bee73, a1: 0x2b7909596389270d, a2: 0xacc01211b6bbb601, a3: 0x5758711f5d96b101, a4: 0xba6c6aeb152cf4eb, a5: 0x1e8a1ccb63b23f12, a7: 0x15466f6811a3fcbb, ra: 0x32df6d176e84cc26, s0: 0x22610aeadca60214, s1: 0x9463ff583969955d, s2: 0xb9ce8fd94023db79, s3: 0x199425beb830f1db, s4: 0x78f46a1b787e2d5}
    run: sraw sp, a7, ->s6; sraw a0, ra, ->s7; sraw a1, s0, ->s8; sraw a2, s1, ->x0; sraw a3, s2, ->x1; sraw a4, s3, ->x2; sraw a5, s4, ->x3
    expect: {s6: -12, s7: 0x1d8afb9, s8: 0x638, x0: -3, x1: 46, x2: 2, x3: 0x31d}
  - name: turns 7 to 13
    given: {a6: 0x257ffacc61eefc61, a7: 0xa416c53e994936d, ra: 0x9c6993d0c284a89c, s0: 0xf4503de61041a13c, s1: 0xef98e5b011ca2ded, s2: 0xa7a9fecebe45e1ef, s3: 0xfd06fba038b6208d, s5: 0xfbc4863e8e52ff, s6: 0x20af20bcbe642a03, s7: 0xaab97fa5707ddbdd, s8: 0x72edee2880d54dc7, x0: 0xd8c6602475076e5b, x1: 0x1e5b111c021e341, x2: 0x886caebc36b1669f}
    run: sraw a6, s5, ->sp; sraw a7, s6, ->a0; sraw ra, s7, ->a1; sraw s0, s8, ->a2; sraw s1, x0, ->a3; sraw s2, x1, ->a4; sraw s3, x2, ->a5
    expect: {a0: 0xfffffffffd32926d, a1: -2, a2: 0x208342, a3: 2, a4: 0xffffffffdf22f0f7}
  - name: turns 14 to 20
    given: {sp: 0x4ae22db076e9cf0a, a0: 0xcbbe17f56f3a7732, a1: 0x6c152a228b5479de, a2: 0x29657e55933774e8, a3: 0xe086310936b513f0, a4: 0x5a9023caa565f6fe, s4: 0x14c420c05d753b70, s5: 0xae8754f0527468b6, s6: 0x42848d65031c7e4b, s7: 0x7ab8be72768feaf, s8: 0x5779ccd74f660b3a, x0: 0x32d647216ea37900, x1: 0x7e20b7f1e68a17e2, x3: 0xcecd224fe269ff32}
    run: sraw s4, x3, ->a6; sraw s5, sp, ->a7; sraw s6, a0, ->ra; sraw s7, a1, ->s0; sraw s8, a2, ->s1; sraw x0, a3, ->s2; sraw x1, a4, ->s3
    expect: {a6: 0x175d, a7: 0x149d1a, ra: 0xc7, s1: 0x4f660b, s2: 0x6ea3, s3: -1}
  - name: turns 21 to 24
    given: {sp: 0xb64595d094620d46, a5: 0x788f2ad208c863f3, a6: 0x77a810bce8c0b196, a7: 0xaa41f6619e119b3f, x2: 0x5e2d47464e197032, x3: 0x59f4e78df5451a2c, t: [0xd7d9c53ecec89f54, 0x41fc4536f09ad39e]}
    run: sraw x2, a5, ->s4; sraw x3, a6, ->s5; sraw sp, a7, ->s6; sraw t#1, t#2, ->s7
    expect: {s4: 0x9c3, s5: -43, s6: -1, s7: -1}
  - name: turns 25
    given: {t: [24, 0x7d79e7407f3995ac, 0x3433d366d29f1f92]}
    run: sraw t#2, t#3, ->s8
    expect: {s8: 0x1fce}
  - name: turns 26
    given: {t: [24, 25, 0x98306e01d29be61d, 0x2c39c5a6fb09e8da]}
    run: sraw t#3, t#4, ->x0
    expect: {x0: -12}
  - name: turns 27
    given: {t: [24, 25, 26, 0xec5bd0738084ec29], u: [0xe2d2e6c7ea771594]}
    run: sraw t#4, u#1, ->x1
    expect: {x1: 0xfffffffffffff808}
  - name: turns 28
    given: {u: [0x4625a3671e5b6b87, 0x42b71729640f1a4c]}
    run: sraw u#1, u#2, ->x2
    expect: {x2: 0x1e5b6}
  - name: turns 29
    given: {u: [28, 0xa4346303fff7a3b, 0x4bdde89dbe5a6a5c]}
    run: sraw u#2, u#3, ->x3
    expect: {x3: 3}
  - name: turns 30
    given: {u: [28, 29, 0x4909fd9a25e211ff, 0x9262f7a051712cbf]}
    run: sraw u#3, u#4, ->sp
    expect: {}
  - name: turns 31
    given: {t: [0x48ce3c3011722064], u: [28, 29, 30, 0x6fa91297eefad185]}
    run: sraw u#4, t#1, ->a0
    expect: {a0: 0xfffffffffeefad18}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xb442aa0867b38d8}
    run: sraw x3, x3, ->x3
    expect: {x3: -122}
