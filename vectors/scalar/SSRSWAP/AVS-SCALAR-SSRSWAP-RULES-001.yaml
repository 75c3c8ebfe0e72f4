id: AVS-SCALAR-SSRSWAP-RULES-001
summary: "SSRSWAP: bystanders, own queue, every code, routing, aliasing, threefold aliasing"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {x3: 0x556443130207b4a8}
run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR0; ssrswap a0, EBARG_BPC_CUR_ACR0, ->a1; hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
expect: {a1: 0x556443130207b4a8, x3: 0x72e26b0935b59f39}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x72e26b0935b59f39, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x995bf8155cea3d3b, GLOBAL_PTR: 0xf428e78a26c1b499}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa68d0451b54204f1, ETEMP_ACR0: 0xa09564e84f927f67, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x2: 0x46a5e8e35efb53d5, x3: 0x4df3c4b9840a734a}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; addi x2, 1, ->t; (ssrswap t#1, EBARG_UQ1_ACR0, ->t)*2; hl.ssrget EBARG_UQ1_ACR0, ->x3
    expect: {t: [0x46a5e8e35efb53d6, 0x4df3c4b9840a734a, 0x46a5e8e35efb53d6]}
  - name: all from t#4
    given: {tpc: 0xf0, x2: 0x6eed762cb8ebbd2c, x3: 0x652f30c642c2d8ff}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_UQ3_ACR0
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      ssrswap t#4, EBARG_UQ3_ACR0, ->t
      hl.ssrget EBARG_UQ3_ACR0, ->x3
    expect: {x3: 0x6eed762cb8ebbd2d, t: [0x652f30c642c2d8ff, 24, 25, 26]}
  - name: all from u#1
    given: {x2: 0x7e64a444ccc7d171, x3: 0x552c9a50f72ce521}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ2_ACR0; addi x2, 1, ->u; (ssrswap u#1, EBARG_TQ2_ACR0, ->u)*2; hl.ssrget EBARG_TQ2_ACR0, ->x3
    expect: {u: [0x7e64a444ccc7d172, 0x552c9a50f72ce521, 0x7e64a444ccc7d172]}
  - name: all from u#4
    given: {tpc: 0xf0, x2: 0x5cb1f80075636e27, x3: 0x674035ab4b9fa155}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP_ACR0
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, ETEMP_ACR0, ->u
      hl.ssrget ETEMP_ACR0, ->x3
    expect: {x3: 0x5cb1f80075636e28, u: [0x674035ab4b9fa155, 28, 29, 30]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {s3: -91, x3: 0x75c3a64aeb80a788}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR0; ssrswap zero, EBARG_UQ0_ACR0, ->s3; hl.ssrget EBARG_UQ0_ACR0, ->x3
    expect: {s3: 0x75c3a64aeb80a788, x3: 0}
  - name: turn 1
    given: {sp: 0x558ada54d58fdd9f, s4: -91, x3: 0x6df37367c965c243}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR0; ssrswap sp, EBARG_LC_ACR0, ->s4; hl.ssrget EBARG_LC_ACR0, ->x3
    expect: {s4: 0x6df37367c965c243, x3: 0x558ada54d58fdd9f}
  - name: turn 2
    given: {a0: 0x60b6bdfa3c33b4d9, s5: -91, x3: 0x60b3ac8c50c8134d}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->s5; hl.ssrget THREAD_PTR, ->x3
    expect: {s5: 0x60b3ac8c50c8134d, x3: 0x60b6bdfa3c33b4d9}
  - name: turn 3
    given: {a1: 0x4baa13ff732761d4, s6: -91, x3: 0x4e0efe67e21ec9a5}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap a1, THREAD_PTR, ->s6; hl.ssrget THREAD_PTR, ->x3
    expect: {s6: 0x4e0efe67e21ec9a5, x3: 0x4baa13ff732761d4}
  - name: turn 4
    given: {a2: 0x5b90945925d53b55, s7: -91, x3: 0x722e14d0ce8a3e2d}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrswap a2, GLOBAL_PTR, ->s7; hl.ssrget GLOBAL_PTR, ->x3
    expect: {s7: 0x722e14d0ce8a3e2d, x3: 0x5b90945925d53b55}
  - name: turn 5
    given: {a3: 0x68e8cd1a10a00f95, s8: -91, x3: 0x709314bd4e688d20}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR0; ssrswap a3, EBARG_LC_ACR0, ->s8; hl.ssrget EBARG_LC_ACR0, ->x3
    expect: {s8: 0x709314bd4e688d20, x3: 0x68e8cd1a10a00f95}
  - name: turn 6
    given: {a4: 0x5a76e70a416ebfb5, x0: -91, x3: 0x6edf3521d8745339}
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrswap a4, ETEMP0_ACR0, ->x0; hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x0: 0x6edf3521d8745339, x3: 0x5a76e70a416ebfb5}
  - name: turn 7
    given: {a5: 0x442ccc9ecba6f946, x1: -91, x3: 0x73f88eb9c36797b9}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_TGT_ACR0; ssrswap a5, EBARG_BPC_TGT_ACR0, ->x1; hl.ssrget EBARG_BPC_TGT_ACR0, ->x3
    expect: {x1: 0x73f88eb9c36797b9, x3: 0x442ccc9ecba6f946}
  - name: turn 8
    given: {a6: 0x7014dc0436dba309, x2: -91, x3: 0x696d584bd16a8088}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap a6, THREAD_PTR, ->x2; hl.ssrget THREAD_PTR, ->x3
    expect: {x2: 0x696d584bd16a8088, x3: 0x7014dc0436dba309}
  - name: turn 9
    given: {a7: 0x41c6ff773c222749, x2: 0x43404a4d6ceead34, x3: -91}
    run: BSTART.SYS FALL; hl.ssrset x2, GLOBAL_PTR; ssrswap a7, GLOBAL_PTR, ->x3; hl.ssrget GLOBAL_PTR, ->x2
    expect: {x2: 0x41c6ff773c222749, x3: 0x43404a4d6ceead34}
  - name: turn 10
    given: {ra: 0x5fb4eed59720e4a5, x3: 0x6408748f86f500f4}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; ssrswap ra, EBARG_UQ2_ACR0, ->discard24; hl.ssrget EBARG_UQ2_ACR0, ->x3
    expect: {x3: 0x5fb4eed59720e4a5}
  - name: turn 10, with the result kept
    given: {a0: -91, ra: 0x5672745f23b68204, x3: 0x4c22a8abb69dd2d4}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPC_ACR0; ssrswap ra, EBARG_TPC_ACR0, ->a0; hl.ssrget EBARG_TPC_ACR0, ->x3
    expect: {a0: 0x4c22a8abb69dd2d4, x3: 0x5672745f23b68204}
  - name: turn 11
    given: {s0: 0x5945b87bee14f0c3, x3: 0x4aed7f7cfac2bbac}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ2_ACR0; ssrswap s0, EBARG_TQ2_ACR0, ->discard25; hl.ssrget EBARG_TQ2_ACR0, ->x3
    expect: {x3: 0x5945b87bee14f0c3}
  - name: turn 11, with the result kept
    given: {a0: -91, s0: 0x5e044532d6579833, x3: 0x46caa04a7b5146b7}
    run: BSTART.SYS FALL; hl.ssrset x3, ECONFIG_ACR0; ssrswap s0, ECONFIG_ACR0, ->a0; hl.ssrget ECONFIG_ACR0, ->x3
    expect: {a0: 0x46caa04a7b5146b7, x3: 0x5e044532d6579833}
  - name: turn 12
    given: {s1: 0x708fd07a25a679cc, x3: 0x44d165a139770bb0}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR0; ssrswap s1, EBARG_TQ1_ACR0, ->discard26; hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {x3: 0x708fd07a25a679cc}
  - name: turn 12, with the result kept
    given: {a0: -91, s1: 0x769f9725e3e8bd2d, x3: 0x7fe136616860be42}
    run: BSTART.SYS FALL; hl.ssrset x3, TIMER_TIMECMP_ACR0; ssrswap s1, TIMER_TIMECMP_ACR0, ->a0; hl.ssrget TIMER_TIMECMP_ACR0, ->x3
    expect: {a0: 0x7fe136616860be42, x3: 0x769f9725e3e8bd2d}
  - name: turn 13
    given: {s2: 0x79e3db6203659811, x3: 0x6cd0cda2b9ca2675}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap s2, THREAD_PTR, ->discard27; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x79e3db6203659811}
  - name: turn 13, with the result kept
    given: {a0: -91, s2: 0x73d507fb2fb4c449, x3: 0x4eb8aac46255ccc9}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap s2, THREAD_PTR, ->a0; hl.ssrget THREAD_PTR, ->x3
    expect: {a0: 0x4eb8aac46255ccc9, x3: 0x73d507fb2fb4c449}
  - name: turn 14
    given: {s3: 0x6eb31000c23434a0, x3: 0x4d850069e15e3e32}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrswap s3, GLOBAL_PTR, ->discard28; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x6eb31000c23434a0}
  - name: turn 14, with the result kept
    given: {a0: -91, s3: 0x7c48184dc9436602, x3: 0x50cc0086235ebf9c}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrswap s3, GLOBAL_PTR, ->a0; hl.ssrget GLOBAL_PTR, ->x3
    expect: {a0: 0x50cc0086235ebf9c, x3: 0x7c48184dc9436602}
  - name: turn 15
    given: {s4: 0x4ae08d950006852e, x3: 0x73887da36c179f24}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; ssrswap s4, EBARG_UQ2_ACR0, ->discard29; hl.ssrget EBARG_UQ2_ACR0, ->x3
    expect: {x3: 0x4ae08d950006852e}
  - name: turn 15, with the result kept
    given: {a0: -91, s4: 0x4e200d694f884260, x3: 0x68a04dc1386fd5ce}
    run: BSTART.SYS FALL; hl.ssrset x3, CORE_FEATURE_ENABLE; ssrswap s4, CORE_FEATURE_ENABLE, ->a0; hl.ssrget CORE_FEATURE_ENABLE, ->x3
    expect: {a0: 0x68a04dc1386fd5ce, x3: 0x4e200d694f884260}
  - name: turn 16
    given: {s5: 0x73ad5c9e343b67d4, x3: 0x71d162dd64377d55}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; ssrswap s5, EBARG_TQ0_ACR0, ->u; hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {x3: 0x73ad5c9e343b67d4, u: [0x71d162dd64377d55]}
  - name: turn 16, with the result kept
    given: {a0: -91, s5: 0x726cbd038c6c43ba, x3: 0x6200654aa7f7443b}
    run: BSTART.SYS FALL; hl.ssrset x3, TIMER_TIMECMP_ACR0; ssrswap s5, TIMER_TIMECMP_ACR0, ->a0; hl.ssrget TIMER_TIMECMP_ACR0, ->x3
    expect: {a0: 0x6200654aa7f7443b, x3: 0x726cbd038c6c43ba}
  - name: turn 17
    given: {s6: 0x70499f8c99eaf3ee, x3: 0x528db8d29825032a}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPLFLAGS_ACR0; ssrswap s6, EBARG_TPLFLAGS_ACR0, ->t; hl.ssrget EBARG_TPLFLAGS_ACR0, ->x3
    expect: {x3: 0x70499f8c99eaf3ee, t: [0x528db8d29825032a]}
  - name: turn 17, with the result kept
    given: {a0: -91, s6: 0x69d52b5147b0e244, x3: 0x4a07d5d245621de9}
    run: BSTART.SYS FALL; hl.ssrset x3, TRAPARG0_ACR0; ssrswap s6, TRAPARG0_ACR0, ->a0; hl.ssrget TRAPARG0_ACR0, ->x3
    expect: {a0: 0x4a07d5d245621de9, x3: 0x69d52b5147b0e244}
  - name: turn 18
    given: {s7: 0x521ebad8a83c1252, x3: 0x4a3bf7214ac7336e}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap s7, THREAD_PTR, ->zero; hl.ssrget THREAD_PTR, ->x3
    expect: {x3: 0x521ebad8a83c1252}
  - name: turn 18, with the result kept
    given: {a0: -91, s7: 0x723bd9b039774acf, x3: 0x5d9d0add8a415f0f}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrswap s7, THREAD_PTR, ->a0; hl.ssrget THREAD_PTR, ->x3
    expect: {a0: 0x5d9d0add8a415f0f, x3: 0x723bd9b039774acf}
  - name: turn 19
    given: {sp: -91, s8: 0x4dcf2b7aad82fec2, x3: 0x66eab857884827d5}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrswap s8, GLOBAL_PTR, ->sp; hl.ssrget GLOBAL_PTR, ->x3
    expect: {sp: 0x66eab857884827d5, x3: 0x4dcf2b7aad82fec2}
  - name: turn 20
    given: {a0: -91, x0: 0x4455bf0d9c52bf21, x3: 0x70da83b236dd8534}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR0; ssrswap x0, EBARG_BPC_CUR_ACR0, ->a0; hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
    expect: {a0: 0x70da83b236dd8534, x3: 0x4455bf0d9c52bf21}
  - name: turn 21
    given: {a1: -91, x1: 0x72e2b6304554d7d6, x3: 0x4ed217d1d5c0f4cd}
    run: BSTART.SYS FALL; hl.ssrset x3, ECONFIG_ACR0; ssrswap x1, ECONFIG_ACR0, ->a1; hl.ssrget ECONFIG_ACR0, ->x3
    expect: {a1: 0x4ed217d1d5c0f4cd, x3: 0x72e2b6304554d7d6}
  - name: turn 22
    given: {a2: -91, x2: 0x5ea027f2da206b7c, x3: 0x72c3f8155f302313}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LB_ACR0; ssrswap x2, EBARG_LB_ACR0, ->a2; hl.ssrget EBARG_LB_ACR0, ->x3
    expect: {a2: 0x72c3f8155f302313, x3: 0x5ea027f2da206b7c}
  - name: turn 23
    given: {a3: -91, x2: 0x476f6f510bfc48cf, x3: 0x4e66e601e5b7a200}
    run: BSTART.SYS FALL; hl.ssrset x2, THREAD_PTR; ssrswap x3, THREAD_PTR, ->a3; hl.ssrget THREAD_PTR, ->x2
    expect: {a3: 0x476f6f510bfc48cf, x2: 0x4e66e601e5b7a200}
  - name: turn 24
    given: {tpc: 0xfc, a4: -91, x2: 0x47872ff98f8c3b5c, x3: 0x42bb12cdf1dc1a46}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; addi x2, 1, ->t; ssrswap t#1, GLOBAL_PTR, ->a4; hl.ssrget GLOBAL_PTR, ->x3
    expect: {a4: 0x42bb12cdf1dc1a46, x3: 0x47872ff98f8c3b5d, t: [0x47872ff98f8c3b5d]}
  - name: turn 25
    given: {tpc: 0xf8, a5: -91, x2: 0x67ca0d485cb51ef6, x3: 0x46e3a7fd2aaf6e30}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; addi x2, 1, ->t; addi zero, 24, ->t; ssrswap t#2, EBARG_UQ2_ACR0, ->a5; hl.ssrget EBARG_UQ2_ACR0, ->x3
    expect: {a5: 0x46e3a7fd2aaf6e30, x3: 0x67ca0d485cb51ef7, t: [24, 0x67ca0d485cb51ef7]}
  - name: turn 26
    given: {tpc: 0xf4, a6: -91, x2: 0x49305673465fbbe4, x3: 0x56ad53e230fab28b}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, TIMER_TIMECMP_ACR0
      addi x2, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      ssrswap t#3, TIMER_TIMECMP_ACR0, ->a6
      hl.ssrget TIMER_TIMECMP_ACR0, ->x3
    expect: {a6: 0x56ad53e230fab28b, x3: 0x49305673465fbbe5, t: [24, 25, 0x49305673465fbbe5]}
  - name: turn 27
    given: {tpc: 0xf0, a7: -91, x2: 0x59a92f2776328bd8, x3: 0x6f762351bf04d42c}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, GLOBAL_PTR
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      ssrswap t#4, GLOBAL_PTR, ->a7
      hl.ssrget GLOBAL_PTR, ->x3
    expect: {a7: 0x6f762351bf04d42c, x3: 0x59a92f2776328bd9, t: [24, 25, 26, 0x59a92f2776328bd9]}
  - name: turn 28
    given: {tpc: 0xfc, ra: -91, x2: 0x4dc37cd0bf117697, x3: 0x67a6de717bb0a4f3}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; addi x2, 1, ->u; ssrswap u#1, THREAD_PTR, ->ra; hl.ssrget THREAD_PTR, ->x3
    expect: {ra: 0x67a6de717bb0a4f3, x3: 0x4dc37cd0bf117698, u: [0x4dc37cd0bf117698]}
  - name: turn 29
    given: {tpc: 0xf8, s0: -91, x2: 0x4906c54ac5ecc73b, x3: 0x696aaed523b9b5bc}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; addi x2, 1, ->u; addi zero, 28, ->u; ssrswap u#2, GLOBAL_PTR, ->s0; hl.ssrget GLOBAL_PTR, ->x3
    expect: {s0: 0x696aaed523b9b5bc, x3: 0x4906c54ac5ecc73c, u: [28, 0x4906c54ac5ecc73c]}
  - name: turn 30
    given: {tpc: 0xf4, s1: -91, x2: 0x44ca293a5c24063b, x3: 0x42f9374eacaf74c6}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR0; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; ssrswap u#3, EBARG0_ACR0, ->s1; hl.ssrget EBARG0_ACR0, ->x3
    expect: {s1: 0x42f9374eacaf74c6, x3: 0x44ca293a5c24063c, u: [28, 29, 0x44ca293a5c24063c]}
  - name: turn 31
    given: {tpc: 0xf0, s2: -91, x2: 0x575783cd3a084168, x3: 0x7bb9790ba690f649}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_LRA_ACR0
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_LRA_ACR0, ->s2
      hl.ssrget EBARG_LRA_ACR0, ->x3
    expect: {s2: 0x7bb9790ba690f649, x3: 0x575783cd3a084169, u: [28, 29, 30, 0x575783cd3a084169]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x6fe293634b2d7586, x3: 0x5a7ad46289992942}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, GLOBAL_PTR
      addi x2, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap t#4, GLOBAL_PTR, ->u
      hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x6fe293634b2d7587, t: [24, 25, 26, 0x6fe293634b2d7587], u: [0x5a7ad46289992942, 28, 29, 30]}
  - name: full queues, U to T
    given: {x2: 0x5baeaf9c65db7790, x3: 0x66a603ca84a9710f}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ0_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap u#4, EBARG_TQ0_ACR0, ->t
      hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {x3: 0x5baeaf9c65db7791, t: [0x66a603ca84a9710f, 24, 25, 26], u: [28, 29, 30, 0x5baeaf9c65db7791]}
  - name: U to U
    given: {tpc: 0xfc, x2: 0x58bf4eacbf08521d, x3: 0x58af335ef9ce2f3e}
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; addi x2, 1, ->u; ssrswap u#1, ETEMP0_ACR0, ->u; hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x3: 0x58bf4eacbf08521e, u: [0x58af335ef9ce2f3e, 0x58bf4eacbf08521e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x2: 0x40f16f9abbc3aaf0, x3: 0x69d5eb2a092d0c8c}
    run: BSTART.SYS FALL; hl.ssrset x2, ETEMP_ACR0; ssrswap x3, ETEMP_ACR0, ->x3; hl.ssrget ETEMP_ACR0, ->x2
    expect: {x2: 0x69d5eb2a092d0c8c, x3: 0x40f16f9abbc3aaf0}
