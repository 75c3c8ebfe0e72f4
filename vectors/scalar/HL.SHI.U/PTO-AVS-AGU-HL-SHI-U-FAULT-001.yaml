id: PTO-AVS-AGU-HL-SHI-U-FAULT-001
summary: "HL.SHI.U: faults, reissue, missing entries"
instruction: HL.SHI.U
origin: avs fill, with the model's results
given: {a0: 0x3a2f775dcdd930ad, a1: 0x9cc}
run: hl.shi.u a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x636dc06bce715d91, a1: 0x616, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x611: 554e}}
    run: hl.shi.u a0, [a1, -5]
    expect: {fault: DataAlignment, address: 0x611}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xb7cdaf42e00e7d5a, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xca382368984d902, a1: 0xff8}
    run: hl.shi.u a0, [a1, 8]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xdc316494d898913d, a1: 0xc0a, ring: 2, memory: {0xc00: f78a}}
    run: hl.shi.u a0, [a1, -10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xb78324ba635cd9d1, a1: 0x100000609}
    run: hl.shi.u a0, [a1, 7]
    expect: {fault: DataPage, address: 0x100000610}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xbea6256a59ec61f, a1: 0x8000000000000601}
    run: hl.shi.u a0, [a1, 15]
    expect: {fault: DataPage, address: 0x8000000000000610}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xbc2c5468693a4c43, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x69f202fa05c67446, a1: 0x400601}
    run: hl.shi.u a0, [a1, 15]
    expect: {fault: DataPage, address: 0x400610}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8bd, a0: 0x8f9808058fcc6f58, a1: 0x8be, a2: 0x200, handled_traps: 1, memory: {0x8b0: 5112}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.shi.u a0, [a1, -13]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi.u a0, [a1, -13]
    expect: {tpc: 0x106, a1: 0x8bd, memory: {0x8b0: 586f}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x9ce: 59ee}}
    run: hl.shi.u t#1, [u#2, 2]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x9ce: 59ee}}
    run: hl.shi.u t#2, [a1, 2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x9ce: 59ee}}
    run: hl.shi.u t#3, [a1, 2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x9ce: 59ee}}
    run: hl.shi.u t#4, [a1, 2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x9ce: 59ee}}
    run: hl.shi.u u#1, [t#2, 2]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x9ce: 59ee}}
    run: hl.shi.u u#2, [a1, 2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x9ce: 59ee}}
    run: hl.shi.u u#3, [a1, 2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x9ce: 59ee}}
    run: hl.shi.u u#4, [a1, 2]
  - name: SrcR is t#1
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, u: [28, 29, 30, 31], memory: {0x840: b5e0}}
    run: hl.shi.u u#1, [t#1, 11]
  - name: SrcR is t#2
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, t: [24], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [t#2, 11]
  - name: SrcR is t#3
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, t: [24, 25], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [t#3, 11]
  - name: SrcR is t#4
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, t: [24, 25, 26], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [t#4, 11]
  - name: SrcR is u#1
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, t: [24, 25, 26, 27], memory: {0x840: b5e0}}
    run: hl.shi.u t#1, [u#1, 11]
  - name: SrcR is u#2
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, u: [28], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [u#2, 11]
  - name: SrcR is u#3
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, u: [28, 29], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [u#3, 11]
  - name: SrcR is u#4
    given: {a0: 0x3c1bd956382a338f, a1: 0x835, u: [28, 29, 30], memory: {0x840: b5e0}}
    run: hl.shi.u a0, [u#4, 11]
