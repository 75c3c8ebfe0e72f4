id: AVS-SCALAR-REM-RULES-001
summary: "REM: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: REM
origin: avs fill, with the model's results
run: rem a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe38a71ad6d041f5b, a1: 0x5995, a2: -91}
  expect: {a2: 0xffffffffffffef78}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa62138f2f28237da, GLOBAL_PTR: 0x9d0093a3519b4d09}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x760ce743dec828b6, ETEMP_ACR0: 0xf9f973506208337, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xd562454aeac8af77, a0: 0x98dafbefb9c7f61, a1: 0x4eaadb7924fa45c, a2: 0xed88e5813514b4c3, a3: 0xc0921fa917fd9af5, a4: 0x8f860bf54625ef02, a5: 0x4d281cbe76fef21, a7: 0x68ca, ra: 0x7190, s0: 0x5fdd, s1: 0x54b4, s2: 0x547e, s3: 0x6995, s4: 0x5d6e}
    run: rem sp, a7, ->s6; rem a0, ra, ->s7; rem a1, s0, ->s8; rem a2, s1, ->x0; rem a3, s2, ->x1; rem a4, s3, ->x2; rem a5, s4, ->x3
    expect: {s6: 0xfffffffffffffd71, s7: 0x5b51, s8: 0x1af6, x0: 0xffffffffffffafa7, x1: 0xffffffffffffd1ef, x2: 0xffffffffffff9ddd, x3: 0x3007}
  - name: turns 7 to 13
    given: {a6: 0xc0f51c30a4e43c31, a7: 0x37187b3cd1597b18, ra: 0x965ad7e830a619d1, s0: 0x28cae1c4a7c53b7b, s1: 0xa71de598b647393b, s2: 0xf8edef22173b87c9, s3: 0x91e3e52a9530237b, s5: 0x4e3f, s6: 0x62ce, s7: 0x6177, s8: 0x56ec, x0: 0x5c94, x1: 0x401d, x2: 0x53dc}
    run: rem a6, s5, ->sp; rem a7, s6, ->a0; rem ra, s7, ->a1; rem s0, s8, ->a2; rem s1, x0, ->a3; rem s2, x1, ->a4; rem s3, x2, ->a5
    expect: {sp: 0xffffffffffffd9b0, a0: 0x49e8, a1: 0xffffffffffffd12f, a2: 0x4577, a3: 0xffffffffffffd52b, a4: 0xffffffffffffccab, a5: 0xffffffffffffe3cf}
  - name: turns 14 to 20
    given: {sp: 0x7166, a0: 0x62f6, a1: 0x41b6, a2: 0x5641, a3: 0x7d05, a4: 0x5b5b, s4: 0x35fea846a6803bb0, s5: 0xb1c5c38590caff38, s6: 0x862d533de7186b44, s7: 0x1d55113f0abcabeb, s8: 0xe4aeb8e87592a1fe, x0: 0xb153c5206f2aba79, x1: 0x17779aebedd1649a, x3: 0x531a}
    run: rem s4, x3, ->a6; rem s5, sp, ->a7; rem s6, a0, ->ra; rem s7, a1, ->s0; rem s8, a2, ->s1; rem x0, a3, ->s2; rem x1, a4, ->s3
    expect: {a6: 0x3242, a7: 0xffffffffffffe230, ra: 0xffffffffffffbb5e, s0: 0x579, s1: 0xffffffffffffbfca, s2: 0xffffffffffff8cbd, s3: 0x26f1}
  - name: turns 21 to 24
    given: {sp: 0x10b8e42b6a74cac8, a5: 0x62ee, a6: 0x700b, a7: 0x5ab1, x2: 0x9fd9e19aa277ead2, x3: 0xac5c94ce861c522d, t: [0x2db2544e5995d5d7, 0x42d4]}
    run: rem x2, a5, ->s4; rem x3, a6, ->s5; rem sp, a7, ->s6; rem t#1, t#2, ->s7
    expect: {s4: 0xffffffffffffdc9c, s5: 0xffffffffffffa3e1, s6: 0xd71, s7: 0x202b}
  - name: turns 25
    given: {t: [24, 0x91ed550b0b9532fc, 0x4f4c]}
    run: rem t#2, t#3, ->s8
    expect: {s8: 0xffffffffffffcbfc}
  - name: turns 26
    given: {t: [24, 25, 0xd4bb3761d2eb53e9, 0x6d0f]}
    run: rem t#3, t#4, ->x0
    expect: {x0: 0xffffffffffffdf39}
  - name: turns 27
    given: {t: [24, 25, 26, 0xede3157ef28cc215], u: [0x7295]}
    run: rem t#4, u#1, ->x1
    expect: {x1: 0xffffffffffffc32d}
  - name: turns 28
    given: {u: [0x28ac76abf83c7d4f, 0x596d]}
    run: rem u#1, u#2, ->x2
    expect: {x2: 0x544d}
  - name: turns 29
    given: {u: [28, 0xd87cf710536f62cb, 0x5027]}
    run: rem u#2, u#3, ->x3
    expect: {x3: 0xffffffffffffbe07}
  - name: turns 30
    given: {u: [28, 29, 0xeff53657a0691e2e, 0x5990]}
    run: rem u#3, u#4, ->sp
    expect: {sp: 0xffffffffffffb95e}
  - name: turns 31
    given: {t: [0x56a3], u: [28, 29, 30, 0x4580e8dd91f88362]}
    run: rem u#4, t#1, ->a0
    expect: {a0: 0x1b99}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbf035fd2e18d051e]}
    run: "(rem t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0xbf035fd2e18d051e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xdce970b35e94b5cc]}
    run: rem t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x22b87fc9cf0f8ec0]}
    run: "(rem u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0x22b87fc9cf0f8ec0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x854516f7ad7b96cb]}
    run: rem u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x216cd13da4386a83], u: [28, 29, 30, 0x7afd]}
    run: rem t#4, u#4, ->u
    expect: {u: [0x2173, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5a31], u: [28, 29, 30, 0xb7746e6aeafe9bf8]}
    run: rem u#4, t#4, ->t
    expect: {t: [0xffffffffffffd9fe, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2cb2497973a0e2de, 0x67ed]}
    run: rem u#1, u#2, ->u
    expect: {u: [0x121, 0x2cb2497973a0e2de, 0x67ed]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x40e7, x3: 0xcadc335930c08ecb}
    run: rem x3, a0, ->x3
    expect: {x3: 0xffffffffffffc7e4}
  - name: RegDst is SrcR
    given: {a0: 0xa91b3c21006453ba, x3: 0x78e2}
    run: rem a0, x3, ->x3
    expect: {x3: 0xffffffffffffca68}
  - name: one register in every source
    given: {a0: -91, x3: 0xb38c82184a3d7357}
    run: rem x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x2c1cd85bdcead210}
    run: rem x3, x3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4fac}
    run: rem zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xdb8ea0ce44ac093e}
    run: rem a0, zero, ->a1
    expect: {a1: 0xdb8ea0ce44ac093e}
  - name: RegDst is zero
    given: {a0: 0x7e82734134580dcc, a1: 0x477b}
    run: rem a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x20c5c7f14efc9566, a1: 0x4695, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: rem a0, a1, ->discard28; rem a0, a1, ->discard26; rem a0, a1, ->discard24; rem a0, a1, ->discard25; rem a0, a1, ->discard29; rem a0, a1, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8f05c76ffa4e330b, a1: 0x4dc5, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: rem t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: rem t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: rem t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: rem t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: rem u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: rem u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: rem u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: rem u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, u: [28, 29, 30, 31]}
    run: rem u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, t: [24]}
    run: rem a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, t: [24, 25]}
    run: rem a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, t: [24, 25, 26]}
    run: rem a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, t: [24, 25, 26, 27]}
    run: rem t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, u: [28]}
    run: rem a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, u: [28, 29]}
    run: rem a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xb784d8fa4f24cd21, a1: 0x6849, u: [28, 29, 30]}
    run: rem a0, u#4, ->a2
