id: PTO-AVS-AGU-HL-SWI-U-FAULT-001
summary: "HL.SWI.U: faults, reissue, missing entries"
instruction: HL.SWI.U
origin: avs fill, with the model's results
given: {a0: 0x72feebd36081b09d, a1: 0x597}
run: hl.swi.u a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xac9aa4e18d1ab00f, a1: 0x646, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x639: 1ddbf2b7}}
    run: hl.swi.u a0, [a1, -13]
    expect: {fault: DataAlignment, address: 0x639}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x92455106cc451836, a1: 0x638, memory: {0x63a: cb9f1a27}}
    run: hl.swi.u a0, [a1, 2]
    expect: {fault: DataAlignment, address: 0x63a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xb152ff8401ba307e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xd12cb876ecfa5aac, a1: 0xff4}
    run: hl.swi.u a0, [a1, 12]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x70f2c21d0b387673, a1: 0xc0e, ring: 2, memory: {0xc00: 35355737}}
    run: hl.swi.u a0, [a1, -14]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xd68fa066edead8ed, a1: 0x10000062c}
    run: hl.swi.u a0, [a1, 12]
    expect: {fault: DataPage, address: 0x100000638}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x1cf4d8f36bc0d204, a1: 0x8000000000000634}
    run: hl.swi.u a0, [a1, 4]
    expect: {fault: DataPage, address: 0x8000000000000638}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x8010b6654136288f, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x77207ac0908eaa45, a1: 0x800640}
    run: hl.swi.u a0, [a1, -8]
    expect: {fault: DataPage, address: 0x800638}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6ae, a0: 0xac97f88b8e84cd31, a1: 0x6af, a2: 0x200, handled_traps: 1, memory: {0x6a0: cf4ac26b}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.swi.u a0, [a1, -14]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi.u a0, [a1, -14]
    expect: {tpc: 0x106, a1: 0x6ae, memory: {0x6a0: 31cd848e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u t#1, [u#2, -11]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u t#2, [a1, -11]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u t#3, [a1, -11]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u t#4, [a1, -11]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u u#1, [t#2, -11]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u u#2, [a1, -11]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u u#3, [a1, -11]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x58c: 67ecc3d0}}
    run: hl.swi.u u#4, [a1, -11]
  - name: SrcR is t#1
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, u: [28, 29, 30, 31], memory: {0xa30: b1528149}}
    run: hl.swi.u u#1, [t#1, 11]
  - name: SrcR is t#2
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, t: [24], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [t#2, 11]
  - name: SrcR is t#3
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, t: [24, 25], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [t#3, 11]
  - name: SrcR is t#4
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, t: [24, 25, 26], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [t#4, 11]
  - name: SrcR is u#1
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, t: [24, 25, 26, 27], memory: {0xa30: b1528149}}
    run: hl.swi.u t#1, [u#1, 11]
  - name: SrcR is u#2
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, u: [28], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [u#2, 11]
  - name: SrcR is u#3
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, u: [28, 29], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [u#3, 11]
  - name: SrcR is u#4
    given: {a0: 0x7be59cc2b69911f8, a1: 0xa25, u: [28, 29, 30], memory: {0xa30: b1528149}}
    run: hl.swi.u a0, [u#4, 11]
