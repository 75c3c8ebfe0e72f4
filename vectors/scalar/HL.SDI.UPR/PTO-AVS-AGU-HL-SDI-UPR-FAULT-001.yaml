id: PTO-AVS-AGU-HL-SDI-UPR-FAULT-001
summary: "HL.SDI.UPR: faults, reissue, missing entries"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
given: {a0: 0x9ea6cb7f31925e, a1: 0x494, a2: -91}
run: hl.sdi.upr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4a11477e8e57fd17, a1: 0xb02, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaf9: dbea8457d4671a75}}
    run: hl.sdi.upr a0, [a1, -9], ->t
    expect: {fault: DataAlignment, address: 0xaf9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xab0077514dea3d73, a1: 0xaf6, memory: {0xafa: b5826f0cbb304ee4}}
    run: hl.sdi.upr a0, [a1, 4], ->a2
    expect: {fault: DataAlignment, address: 0xafa}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x6b312ffd70447707, a1: 0xb06, memory: {0xafc: 49eef5e2e4a6f428}}
    run: hl.sdi.upr a0, [a1, -10], ->a2
    expect: {fault: DataAlignment, address: 0xafc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x33d6da1dc4cd3dc3, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xb5702908d327ad8d, a1: 0xff4}
    run: hl.sdi.upr a0, [a1, 12], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x952c48e2acb93649, a1: 0xbff, ring: 2, memory: {0xc00: 99af8f2d66a77fc9}}
    run: hl.sdi.upr a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x3cf338705a365b67, a1: 0x100000af0}
    run: hl.sdi.upr a0, [a1, 8], ->a2
    expect: {fault: DataPage, address: 0x100000af8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x2dfbad627be73d1b, a1: 0x8000000000000aff}
    run: hl.sdi.upr a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0x8000000000000af8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x1b474497ba78b8d3, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xc7345ee0aa1a50ec, a1: 0x1000af7}
    run: hl.sdi.upr a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0x1000af8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x950, a0: 0x1fcbe1b93954a7c6, a1: 0x951, a3: 0x200, handled_traps: 1, memory: {0x948: 9d41e94822c018eb}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdi.upr a0, [a1, -8], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi.upr a0, [a1, -8], ->a2
    expect: {tpc: 0x106, a1: 0x950, a2: 0x948, memory: {0x948: c6a75439b9e1cb1f}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr t#1, [u#2, 12], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr t#2, [a1, 12], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr t#3, [a1, 12], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr t#4, [a1, 12], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr u#1, [t#2, 12], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr u#2, [a1, 12], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr u#3, [a1, 12], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x4a0: 1d7aa0834987d576}}
    run: hl.sdi.upr u#4, [a1, 12], ->a2
  - name: SrcR is t#1
    given: {a0: 0x1855029027d397ef, a1: 0x845, u: [28, 29, 30, 31], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr u#1, [t#1, -13], ->a2
  - name: SrcR is t#2
    given: {a0: 0x1855029027d397ef, a1: 0x845, t: [24], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [t#2, -13], ->a2
  - name: SrcR is t#3
    given: {a0: 0x1855029027d397ef, a1: 0x845, t: [24, 25], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [t#3, -13], ->a2
  - name: SrcR is t#4
    given: {a0: 0x1855029027d397ef, a1: 0x845, t: [24, 25, 26], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [t#4, -13], ->a2
  - name: SrcR is u#1
    given: {a0: 0x1855029027d397ef, a1: 0x845, t: [24, 25, 26, 27], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr t#1, [u#1, -13], ->a2
  - name: SrcR is u#2
    given: {a0: 0x1855029027d397ef, a1: 0x845, u: [28], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [u#2, -13], ->a2
  - name: SrcR is u#3
    given: {a0: 0x1855029027d397ef, a1: 0x845, u: [28, 29], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [u#3, -13], ->a2
  - name: SrcR is u#4
    given: {a0: 0x1855029027d397ef, a1: 0x845, u: [28, 29, 30], memory: {0x838: 55169a00a824b6fe}}
    run: hl.sdi.upr a0, [u#4, -13], ->a2
