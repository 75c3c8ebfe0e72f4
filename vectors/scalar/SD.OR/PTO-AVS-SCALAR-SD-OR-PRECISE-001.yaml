id: PTO-AVS-SCALAR-SD-OR-PRECISE-001
summary: "SD.OR: faults, kept reservation, reissue, missing entries"
instruction: SD.OR
origin: avs fill, with the model's results
given: {a0: 0x878, a1: 0x672b794a066cbf40}
run: sd.or [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xac1, a1: 0xa55f937ac4842e10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xac1: d14197dd33085ff4}}
    run: sd.or.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xac1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xac2, a1: 0x1e26b2fb3903456, memory: {0xac2: 7bb59642a8716563}}
    expect: {fault: DataAlignment, address: 0xac2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xac4, a1: 0x1eedd738eb84ccb9, memory: {0xac4: d155560fb87c5d16}}
    expect: {fault: DataAlignment, address: 0xac4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x847cdf11d649d918}
    run: sd.or.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x59292a08720aa4}
    run: sd.or.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x45d662773808559d, ring: 14, memory: {0xc00: df0f99cc6fa5556d}}
    run: sd.or.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000ac0, a1: 0x590f56faec248674}
    run: sd.or.rl [a0], a1
    expect: {fault: DataPage, address: 0x100000ac0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000ac0, a1: 0x340e0efc7352f8a6}
    run: sd.or.f [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000ac0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x5e7dd1083507e6bd}
    run: sd.or.f [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200000ac0, a1: 0xe186946e6ef94dec}
    run: sd.or.rl [a0], a1
    expect: {fault: DataPage, address: 0x200000ac0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa61, a1: 1, reservation: 0xa40, memory: {0xa61: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0xa61}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xac8, a0: 0xac9, a1: 0xfbf2d5224aac1192, a2: 0x200, handled_traps: 1, memory: {0xac8: be1a060b99418874}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.or.f [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.or.f [a0], a1
    expect: {tpc: 0x104, a0: 0xac8, memory: {0xac9: 1bae4bbbd5faff}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x878: 2764db9f96c445d8}}
    run: sd.or [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, u: [28, 29, 30, 31], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, t: [24], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, t: [24, 25], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, t: [24, 25, 26], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, t: [24, 25, 26, 27], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, u: [28], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, u: [28, 29], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x690, a1: 0x1c8e2519a20dd7df, u: [28, 29, 30], memory: {0x690: 4efd24d0735eaf7a}}
    run: sd.or.rlf [a0], u#4
