id: PTO-AVS-AGU-HL-LDP-FAULT-001
summary: "HL.LDP: faults, reissue, missing entries"
instruction: HL.LDP
origin: avs fill, with the model's results
given: {a0: 0x55b, a2: -91, a3: -91}
run: hl.ldp [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x9a5, a1: -12, memory: {0x999: 9b4c6a8c01ea1486 bde7a8ec75e41009}}
    expect: {fault: DataAlignment, address: 0x999}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x993, a1: 7, memory: {0x99a: c79eb8e4b3331673 e5a2aa6060f813a1}}
    expect: {fault: DataAlignment, address: 0x99a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x999, a1: 3, memory: {0x99c: 0f6392d0ab3558df eb99847dcde9237c}}
    expect: {fault: DataAlignment, address: 0x99c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfee, a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xff8: d97438f37efd5932}}
    run: hl.ldp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf3, a1: 5, ring: 7, memory: {0xbf8: 5b1c25eba3cab46a 217878cfc3454c62}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000009a6, a1: -14}
    expect: {fault: DataPage, address: 0x100000998}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000098d, a1: 11}
    expect: {fault: DataPage, address: 0x8000000000000998}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000994, a1: 4}
    expect: {fault: DataPage, address: 0x8000998}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x4bc, a0: 0x1004, a1: -12, a4: 0x200, handled_traps: 1, memory: {0x4b0: 6fde4bf6f910e454 5134619f9e66d46c}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.ldp [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ldp [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x4bc, a2: 0x54e410f9f64bde6f, a3: 0x6cd4669e9f613451}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 13}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x568: 89ca0b0dd1ed9a20 55fa2566bcffb733}}
    run: hl.ldp [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x6e1, a1: 15, u: [28, 29, 30, 31], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x6e1, a1: 15, t: [24], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x6e1, a1: 15, t: [24, 25], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x6e1, a1: 15, t: [24, 25, 26], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x6e1, a1: 15, t: [24, 25, 26, 27], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x6e1, a1: 15, u: [28], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x6e1, a1: 15, u: [28, 29], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x6e1, a1: 15, u: [28, 29, 30], memory: {0x6f0: fd314ffe809cf0d5 93099f66728ae2c5}}
    run: hl.ldp [a0, u#4], ->a2, a3
