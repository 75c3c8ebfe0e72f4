id: PTO-AVS-AGU-HL-SW-PO-FAULT-001
summary: "HL.SW.PO: faults, reissue, missing entries"
instruction: HL.SW.PO
origin: avs fill, with the model's results
given: {a0: 0x6b1356c0547634b2, a1: 0xae4, a3: -91}
run: hl.sw.po a0, [a1, a2<<2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaa5bd5ac1d1851ea, a1: 0x539, a2: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x539: 13e0d999}}
    run: hl.sw.po a0, [a1, a2<<2], ->t
    expect: {fault: DataAlignment, address: 0x539}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xfa06c1c8e8a3426, a1: 0x53a, a2: 12, memory: {0x53a: 49493ebe}}
    expect: {fault: DataAlignment, address: 0x53a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xeea1b5eb5e8ecef5, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x378814cdc0dfdb16, a1: 0x1000, a2: 7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x94eee77cdfe0cbae, a1: 0xc00, a2: 5, ring: 6, memory: {0xc00: 9fbf1614}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xe35817333e3d8ad6, a1: 0x100000538, a2: -1}
    expect: {fault: DataPage, address: 0x100000538}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x99b2e293ac21c012, a1: 0x8000000000000538, a2: -9}
    expect: {fault: DataPage, address: 0x8000000000000538}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x4060f3175b04cf42, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xeab29a88268ec18a, a1: 0x4000538, a2: 2}
    expect: {fault: DataPage, address: 0x4000538}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x730, a0: 0xbc2edaaf7d880ffe, a1: 0x731, a2: 14, a4: 0x200, handled_traps: 1, memory: {0x730: 218bc14e}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sw.po a0, [a1, a2<<2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sw.po a0, [a1, a2<<2], ->a3
    expect: {tpc: 0x106, a1: 0x730, a3: 0x768, memory: {0x730: fe0f887d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -8}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po t#1, [u#2, u#3<<2], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po t#2, [a1, a2<<2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po t#3, [a1, a2<<2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po t#4, [a1, a2<<2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po u#1, [t#2, t#3<<2], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po u#2, [a1, a2<<2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po u#3, [a1, a2<<2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xae4: 67d4c1d0}}
    run: hl.sw.po u#4, [a1, a2<<2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, u: [28, 29, 30, 31], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po u#1, [t#1, u#3<<2], ->a3
  - name: SrcL is t#2
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, t: [24], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [t#2, a2<<2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, t: [24, 25], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [t#3, a2<<2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, t: [24, 25, 26], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [t#4, a2<<2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, t: [24, 25, 26, 27], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po t#1, [u#1, t#3<<2], ->a3
  - name: SrcL is u#2
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, u: [28], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [u#2, a2<<2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, u: [28, 29], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [u#3, a2<<2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x1f2e15f907c940ac, a1: 0x574, a2: 2, u: [28, 29, 30], memory: {0x574: 5fa83d4d}}
    run: hl.sw.po a0, [u#4, a2<<2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, u: [28, 29, 30, 31], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po u#1, [u#2, t#1<<2], ->a3
  - name: SrcR is t#2
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, t: [24], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, t#2<<2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, t: [24, 25], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, t#3<<2], ->a3
  - name: SrcR is t#4
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, t: [24, 25, 26], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, t#4<<2], ->a3
  - name: SrcR is u#1
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, t: [24, 25, 26, 27], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po t#1, [t#2, u#1<<2], ->a3
  - name: SrcR is u#2
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, u: [28], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, u#2<<2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, u: [28, 29], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, u#3<<2], ->a3
  - name: SrcR is u#4
    given: {a0: 0xf39c16bb1dcd8707, a1: 0x9d0, a2: 4, u: [28, 29, 30], memory: {0x9d0: 4f21a6d6}}
    run: hl.sw.po a0, [a1, u#4<<2], ->a3
