id: PTO-AVS-AGU-HL-SWI-UPR-FAULT-001
summary: "HL.SWI.UPR: faults, reissue, missing entries"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
given: {a0: 0xe1d6cbdb4adb7102, a1: 0x741, a2: -91}
run: hl.swi.upr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x3ddd72ffa151a6c5, a1: 0x5ff, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x601: 4f435780}}
    run: hl.swi.upr a0, [a1, 2], ->t
    expect: {fault: DataAlignment, address: 0x601}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xbfc620c3547ecd44, a1: 0x5f8, memory: {0x602: b528508c}}
    run: hl.swi.upr a0, [a1, 10], ->a2
    expect: {fault: DataAlignment, address: 0x602}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x41a653817a80f77e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xc36abb3effcd3c17, a1: 0x1008}
    run: hl.swi.upr a0, [a1, -8], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x520a67732b2fe32d, a1: 0xc04, ring: 2, memory: {0xc00: 39af481d}}
    run: hl.swi.upr a0, [a1, -4], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa977f8a6b4de4ebf, a1: 0x1000005f9}
    run: hl.swi.upr a0, [a1, 7], ->a2
    expect: {fault: DataPage, address: 0x100000600}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x4bbf1175c04e8135, a1: 0x80000000000005f7}
    run: hl.swi.upr a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x8000000000000600}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xfdcaaca478aeb86d, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1eaf8dea1236cc27, a1: 0x20000605}
    run: hl.swi.upr a0, [a1, -5], ->a2
    expect: {fault: DataPage, address: 0x20000600}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4f9, a0: 0xb69a7ec3c214ae2b, a1: 0x4fa, a3: 0x200, handled_traps: 1, memory: {0x4f0: 7d982591}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swi.upr a0, [a1, -9], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi.upr a0, [a1, -9], ->a2
    expect: {tpc: 0x106, a1: 0x4f9, a2: 0x4f0, memory: {0x4f0: 2bae14c2}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x744: c94d6e94}}
    run: hl.swi.upr t#1, [u#2, 3], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x744: c94d6e94}}
    run: hl.swi.upr t#2, [a1, 3], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x744: c94d6e94}}
    run: hl.swi.upr t#3, [a1, 3], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x744: c94d6e94}}
    run: hl.swi.upr t#4, [a1, 3], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x744: c94d6e94}}
    run: hl.swi.upr u#1, [t#2, 3], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x744: c94d6e94}}
    run: hl.swi.upr u#2, [a1, 3], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x744: c94d6e94}}
    run: hl.swi.upr u#3, [a1, 3], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x744: c94d6e94}}
    run: hl.swi.upr u#4, [a1, 3], ->a2
  - name: SrcR is t#1
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, u: [28, 29, 30, 31], memory: {0x7c8: ef094394}}
    run: hl.swi.upr u#1, [t#1, -10], ->a2
  - name: SrcR is t#2
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, t: [24], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [t#2, -10], ->a2
  - name: SrcR is t#3
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, t: [24, 25], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [t#3, -10], ->a2
  - name: SrcR is t#4
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, t: [24, 25, 26], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [t#4, -10], ->a2
  - name: SrcR is u#1
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, t: [24, 25, 26, 27], memory: {0x7c8: ef094394}}
    run: hl.swi.upr t#1, [u#1, -10], ->a2
  - name: SrcR is u#2
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, u: [28], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [u#2, -10], ->a2
  - name: SrcR is u#3
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, u: [28, 29], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [u#3, -10], ->a2
  - name: SrcR is u#4
    given: {a0: 0xf4b737b5b002a0d, a1: 0x7d2, u: [28, 29, 30], memory: {0x7c8: ef094394}}
    run: hl.swi.upr a0, [u#4, -10], ->a2
