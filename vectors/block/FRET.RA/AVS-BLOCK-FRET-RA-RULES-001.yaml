id: AVS-BLOCK-FRET-RA-RULES-001
summary: "FRET.RA: bystanders, inside a bundle, restart"
instruction: FRET.RA
origin: avs fill, with the model's results
run: setret 0x480, ->ra; FRET.RA [x0 ~ x0], sp!, 0x1a38
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffedc8, memory: {0x7f0: 0643f860eae6d861 168c837e30c73e53}}
  expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, x0: 0x533ec7307e838c16}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc7d3cde1833eeb64, GLOBAL_PTR: 0xcefcbd822e17de07}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x528ac406db95bb18, ETEMP_ACR0: 0xa04cf44cb49345d6, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  cases:
  - name: in a header
    given: {tpc: 0xfc, sp: 0xffffffffffff9198, memory: {0x7f0: c59e75df6bd08544 a0fb0ca7c85e3464}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [s7 ~ s7], sp!, 0x7668
    expect: {tpc: 0x9fc, sp: 0x800, ra: 0x9fc, s7: 0x64345ec8a70cfba0}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffca90, memory: {0x7f0: ea68883c541da87d be86d13406845b66}}
    run: setret 0x480, ->ra; BSTART.FP FALL; csel zero, zero, zero, ->zero; FRET.RA [s7 ~ s7], sp!, 0x3d70
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0x9f8, s7: 0x665b840634d186be}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: 0xffffffffffffc1a8, memory: {0x7f0: e029de7e9a68785f ca0b}}
    run: setret 0x480, ->ra; BSTART.SYS FALL; fence.i; FRET.RA [ra ~ ra], sp!, 0x4658
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0xbca}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffa890, memory: {0x7f0: 0c0a485f90817b72 0d46f0f6426f8952}}
    run: setret 0x480, ->ra; BSTART COND, 0x480; setc.ne zero, zero; FRET.RA [s1 ~ s1], sp!, 0x5f70
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0x9f8, s1: 0x52896f42f6f0460d}
  - name: in a bundle that is read
    given: {tpc: 0xfc, sp: 0xffffffffffffe288, memory: {0x7f0: 4353a87613688274 4c3152aaec6a7e55}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a7 ~ a7], sp!, 0x2578; lsrget 0, ->s8
    expect:
    - {tpc: 0xa00, sp: 0x800, a7: 0x557e6aecaa52314c, ra: 0x9fc, s8: 0x100}
    - {fault: BundleControl, address: 0x9fc, sp: 0x800, a7: 0x557e6aecaa52314c, ra: 0x9fc}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, sp: 0xc0, memory: {0x7f0: 7c82c7dea3885351 03fc66c2f74b6272}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a6 ~ a6], sp!, 0x740; BSTOP
    expect:
    - {tpc: 0xa00, sp: 0x800, a6: 0x72624bf7c266fc03, ra: 0x9fc}
    - {fault: BundleControl, address: 0x9fc, sp: 0x800, a6: 0x72624bf7c266fc03, ra: 0x9fc}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, sp: 0xffffffffffffa648, memory: {0x7f0: 81f2ceefaf96a773 991fa76aa4e8c947}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a5 ~ a5], sp!, 0x61b8; BSTART.STD FALL; BSTOP
    expect: {tpc: 0xa04, sp: 0x800, a5: 0x47c9e8a46aa71f99, ra: 0x9fc}
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap, memory-bound]
  given: {x3: 0x200, handled_traps: 1}
  cases:
  - name: within reach at the second try
    given: {sp: 0xbe8, ra: 6, s0: 7, x2: 2, memory: {0xbf8: 8451195fb26fac5e 920a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      c.movi 1, ->s0
      BSTART.SYS FALL
      ssrget CORE_STATE, ->x2
      ssrset zero, CORE_STATE
      hl.ssrget ECSTATE_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, ECSTATE_ACR1
      hl.ssrget EBARG0_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, EBARG0_ACR1
      ssrset x2, CORE_STATE
      acre 0
      FRET.RA [ra ~ s0], sp!, 32
    expect: {tpc: 0xa16, sp: 0xc08, ra: 0xa92, s0: 0x5eac6fb25f195184, x2: 1, x3: 16}
  - name: a slot is not moved twice
    breaks: access-in-memory
    given: {sp: -24, ra: 0x7a7884a872200af5, memory: {0x0: 920a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      addi zero, 2, ->ra
      BSTART.SYS FALL
      acre 0
      FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, tpc: 0x200, sp: 8, ra: 2}
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  breaks: access-aligned
  cases:
  - name: still misaligned
    given: {sp: 0x404, x3: 0x200, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: DataAlignment, address: 0x41c, tpc: 0x200, sp: 0x424, ra: 0xa0c}
- rule: No other frame command may start in its place
  tags: [after-trap]
  breaks: one-frame-command-at-a-time
  given: {sp: 0x404, x3: 0x200, handled_traps: 1}
  cases:
  - name: FENTRY
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      FENTRY [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  - name: FEXIT
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      FEXIT [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  - name: FRET.STK
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      FRET.STK [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  - name: itself 1 words on
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      j 2
      FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x114, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  - name: itself -1 words on
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      BSTART.SYS FALL
      acre 0
      j -2
      FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x10c, tpc: 0x200, sp: 0x424, ra: 0xa0c}
