id: PTO-AVS-AGU-HL-SW-UPR-FAULT-001
summary: "HL.SW.UPR: faults, reissue, missing entries"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
given: {a0: 0x5f9a998dc9be2717, a1: 0x69a, a3: -91}
run: hl.sw.upr a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xf041f968b3263250, a1: 0x9e9, a2: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x9e1: 0be39450}}
    run: hl.sw.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x9e1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xefb04c2dddb8ba4e, a1: 0x9e4, a2: -2, memory: {0x9e2: ab106b66}}
    expect: {fault: DataAlignment, address: 0x9e2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xdc4303a61f83c609, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xc9be36322ee69d9f, a1: 0xffd, a2: 3}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x5d58c090ab9f78bf, a1: 0xc05, a2: -5, ring: 2, memory: {0xc00: 3352d983}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x49e7e02cac6c043e, a1: 0x1000009da, a2: 6}
    expect: {fault: DataPage, address: 0x1000009e0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x708ea366cdb4d85e, a1: 0x80000000000009e2, a2: -2}
    expect: {fault: DataPage, address: 0x80000000000009e0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x4141c5a3adf10b08, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x187f9d0958d65f6b, a1: 0x20000000009ed, a2: -13}
    expect: {fault: DataPage, address: 0x20000000009e0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x621, a0: 0xbc530020a687aab1, a1: 0x622, a2: -1, a4: 0x200, handled_traps: 1, memory: {0x620: e308dae6}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sw.upr a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sw.upr a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x621, a3: 0x620, memory: {0x620: b1aa87a6}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 14}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x6a8: 715d27b0}}
    run: hl.sw.upr u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, u: [28, 29, 30, 31], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, t: [24], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, t: [24, 25], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, t: [24, 25, 26], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, t: [24, 25, 26, 27], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, u: [28], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, u: [28, 29], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x62867c0aef22e389, a1: 0x4b9, a2: -1, u: [28, 29, 30], memory: {0x4b8: a996e2cd}}
    run: hl.sw.upr a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, u: [28, 29, 30, 31], memory: {0x53c: db6c5631}}
    run: hl.sw.upr u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, t: [24], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, t: [24, 25], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, t: [24, 25, 26], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, t: [24, 25, 26, 27], memory: {0x53c: db6c5631}}
    run: hl.sw.upr t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, u: [28], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, u: [28, 29], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xd8cb9a2b9c31c233, a1: 0x534, a2: 8, u: [28, 29, 30], memory: {0x53c: db6c5631}}
    run: hl.sw.upr a0, [a1, u#4], ->a3
