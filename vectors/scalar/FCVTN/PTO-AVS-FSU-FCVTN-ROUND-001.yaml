id: PTO-AVS-FSU-FCVTN-ROUND-001
summary: "FCVTN: fixed rounding"
instruction: FCVTN
origin: avs fill, with the model's results
given: {a0: 0x4003ffffffffffff, a1: 0x4004000000000000, a2: 0x3ff8000000000000, a3: 0x3ff8000000000001, a4: 0xc003ffffffffffff, a5: 0xc004000000000000, a6: 0xbff8000000000000, a7: 0xbff8000000000001}
run: |
  fcvtn.fd2sd a0, ->t
  fcvtn.fd2sd a1, ->t
  fcvtn.fd2sd a2, ->t
  fcvtn.fd2sd a3, ->t
  fcvtn.fd2sd a4, ->u
  fcvtn.fd2sd a5, ->u
  fcvtn.fd2sd a6, ->u
  fcvtn.fd2sd a7, ->u
expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], flags: inexact}
cases:
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, RDN: even GRS 011, and 7 more"
    given: {rounding: RDN}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, RUP: even GRS 011, and 7 more"
    given: {rounding: RUP}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, RTZ: even GRS 011, and 7 more"
    given: {rounding: RTZ}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, rounding code 4: even GRS 011, and 7 more"
    given: {core_state: 0x8000000000}
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0x9000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, rounding code 5: even GRS 011, and 7 more"
    given: {core_state: 0xa000000000}
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xb000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, rounding code 6: even GRS 011, and 7 more"
    given: {core_state: 0xc000000000}
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xd000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP64 to sd, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd, rounding code 7: even GRS 011, and 7 more"
    given: {core_state: 0xe000000000}
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xf000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, RDN: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, rounding: RDN}
    run: &run1 |
      fcvtn.fs2sd a0, ->t
      fcvtn.fs2sd a1, ->t
      fcvtn.fs2sd a2, ->t
      fcvtn.fs2sd a3, ->t
      fcvtn.fs2sd a4, ->u
      fcvtn.fs2sd a5, ->u
      fcvtn.fs2sd a6, ->u
      fcvtn.fs2sd a7, ->u
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, RUP: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, rounding: RUP}
    run: *run1
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, RTZ: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, rounding: RTZ}
    run: *run1
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, core_state: 0x8000000000}
    run: *run1
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0x9000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, core_state: 0xa000000000}
    run: *run1
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xb000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, core_state: 0xc000000000}
    run: *run1
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xd000000000}
- rule: The mnemonic fixes the rounding, whatever core_state selects (FP32 to sd, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x401fffff, a1: 0x40200000, a2: 0x3fc00000, a3: 0x3fc00001, a4: 0xc01fffff, a5: 0xc0200000, a6: 0xbfc00000, a7: 0xbfc00001, core_state: 0xe000000000}
    run: *run1
    expect: {t: [2, 2, 2, 2], u: [-2, -2, -2, -2], core_state: 0xf000000000}
