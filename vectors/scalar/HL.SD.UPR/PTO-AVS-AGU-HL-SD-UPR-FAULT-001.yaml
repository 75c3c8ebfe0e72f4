id: PTO-AVS-AGU-HL-SD-UPR-FAULT-001
summary: "HL.SD.UPR: faults, reissue, missing entries"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
given: {a0: 0xc35281a01d082f12, a1: 0x489, a3: -91}
run: hl.sd.upr a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x33b2dcc281d8609d, a1: 0x6ae, a2: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6a1: bf38c6640b977271}}
    run: hl.sd.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x6a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xd524630cfe0f9921, a1: 0x6a4, a2: -2, memory: {0x6a2: d5974b1f74de511f}}
    expect: {fault: DataAlignment, address: 0x6a2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xeb1e11070afbdcc9, a1: 0x6a9, a2: -5, memory: {0x6a4: df83c0fa8b711558}}
    expect: {fault: DataAlignment, address: 0x6a4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xfe5cea3447e9e6ff, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xb27c9d6ac5c81e04, a1: 0xff2, a2: 14}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x3de60accfc9d41aa, a1: 0xc05, a2: -5, ring: 12, memory: {0xc00: 859e68650c5e8c7a}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa658ffc3b484b92d, a1: 0x1000006aa, a2: -10}
    expect: {fault: DataPage, address: 0x1000006a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x341002e372014094, a1: 0x800000000000069d, a2: 3}
    expect: {fault: DataPage, address: 0x80000000000006a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xedfcf2d20df7ef2d, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x67e0d54f6768c537, a1: 0x800000000695, a2: 11}
    expect: {fault: DataPage, address: 0x8000000006a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6b9, a0: 0xcf214235b1b5ec2d, a1: 0x6ba, a2: -1, a4: 0x200, handled_traps: 1, memory: {0x6b8: 714c06e391e76a1e}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sd.upr a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sd.upr a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x6b9, a3: 0x6b8, memory: {0x6b8: 2decb5b1354221cf}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -9}
  cases:
  - name: SrcD is t#1
    given: {a2: 7, u: [28, 29, 30, 31], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {a2: 7, t: [24], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {a2: 7, t: [24, 25], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {a2: 7, t: [24, 25, 26], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {a2: 7, t: [24, 25, 26, 27], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {a2: 7, u: [28], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {a2: 7, u: [28, 29], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {a2: 7, u: [28, 29, 30], memory: {0x490: 83db94997bb80648}}
    run: hl.sd.upr u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x4627f129130e9324, a1: 0xa69, u: [28, 29, 30, 31], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x4627f129130e9324, a1: 0xa69, t: [24], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x4627f129130e9324, a1: 0xa69, t: [24, 25], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x4627f129130e9324, a1: 0xa69, t: [24, 25, 26], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x4627f129130e9324, a1: 0xa69, t: [24, 25, 26, 27], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x4627f129130e9324, a1: 0xa69, u: [28], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x4627f129130e9324, a1: 0xa69, u: [28, 29], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x4627f129130e9324, a1: 0xa69, u: [28, 29, 30], memory: {0xa60: ff4baccf2a5df4d1}}
    run: hl.sd.upr a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xdd48101f8b993739, a1: 0x641, u: [28, 29, 30, 31], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0xdd48101f8b993739, a1: 0x641, t: [24], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xdd48101f8b993739, a1: 0x641, t: [24, 25], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xdd48101f8b993739, a1: 0x641, t: [24, 25, 26], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0xdd48101f8b993739, a1: 0x641, t: [24, 25, 26, 27], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0xdd48101f8b993739, a1: 0x641, u: [28], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xdd48101f8b993739, a1: 0x641, u: [28, 29], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xdd48101f8b993739, a1: 0x641, u: [28, 29, 30], memory: {0x638: ffc6c9fd8793d0af}}
    run: hl.sd.upr a0, [a1, u#4], ->a3
