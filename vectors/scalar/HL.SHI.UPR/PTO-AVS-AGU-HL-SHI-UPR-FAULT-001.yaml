id: PTO-AVS-AGU-HL-SHI-UPR-FAULT-001
summary: "HL.SHI.UPR: faults, reissue, missing entries"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
given: {a0: 0x4a39ef5516d84ba7, a1: 0x8ae, a2: -91}
run: hl.shi.upr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xdde1803526fb0226, a1: 0x903, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x909: c1a0}}
    run: hl.shi.upr a0, [a1, 6], ->t
    expect: {fault: DataAlignment, address: 0x909}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xaba3e65fa280047c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x245815c4a8d01d1c, a1: 0x1009}
    run: hl.shi.upr a0, [a1, -9], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x651d38737663099d, a1: 0xc0c, ring: 2, memory: {0xc00: 67ec}}
    run: hl.shi.upr a0, [a1, -12], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x951068003f6e91c0, a1: 0x1000008ff}
    run: hl.shi.upr a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x100000908}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x72eef15d8a9e2ebd, a1: 0x800000000000090f}
    run: hl.shi.upr a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0x8000000000000908}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x9a26c537af40a1d, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x286fd2155578e857, a1: 0x1008f9}
    run: hl.shi.upr a0, [a1, 15], ->a2
    expect: {fault: DataPage, address: 0x100908}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4db, a0: 0x5c3a3f8000a07a73, a1: 0x4dc, a3: 0x200, handled_traps: 1, memory: {0x4e8: 1f73}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.shi.upr a0, [a1, 13], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi.upr a0, [a1, 13], ->a2
    expect: {tpc: 0x106, a1: 0x4db, a2: 0x4e8, memory: {0x4e8: 737a}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8aa: efee}}
    run: hl.shi.upr t#1, [u#2, -4], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8aa: efee}}
    run: hl.shi.upr t#2, [a1, -4], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8aa: efee}}
    run: hl.shi.upr t#3, [a1, -4], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8aa: efee}}
    run: hl.shi.upr t#4, [a1, -4], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8aa: efee}}
    run: hl.shi.upr u#1, [t#2, -4], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8aa: efee}}
    run: hl.shi.upr u#2, [a1, -4], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8aa: efee}}
    run: hl.shi.upr u#3, [a1, -4], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8aa: efee}}
    run: hl.shi.upr u#4, [a1, -4], ->a2
  - name: SrcR is t#1
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, u: [28, 29, 30, 31], memory: {0x9ec: 43cc}}
    run: hl.shi.upr u#1, [t#1, -9], ->a2
  - name: SrcR is t#2
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, t: [24], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [t#2, -9], ->a2
  - name: SrcR is t#3
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, t: [24, 25], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [t#3, -9], ->a2
  - name: SrcR is t#4
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, t: [24, 25, 26], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [t#4, -9], ->a2
  - name: SrcR is u#1
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, t: [24, 25, 26, 27], memory: {0x9ec: 43cc}}
    run: hl.shi.upr t#1, [u#1, -9], ->a2
  - name: SrcR is u#2
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, u: [28], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [u#2, -9], ->a2
  - name: SrcR is u#3
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, u: [28, 29], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [u#3, -9], ->a2
  - name: SrcR is u#4
    given: {a0: 0xd25f58caa3372c0, a1: 0x9f5, u: [28, 29, 30], memory: {0x9ec: 43cc}}
    run: hl.shi.upr a0, [u#4, -9], ->a2
