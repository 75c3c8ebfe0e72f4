id: PTO-AVS-SCALAR-HL-LW-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LW.PCR
instruction: HL.LW.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xffffffffdb4abe18, ra: -91, memory: {0x868: 6101fb6b}}
    run: hl.lw.pcr [0x92d5294], ->ra
    expect: {ra: 0x6bfb0161}
  - name: pattern 2
    given: {tpc: 0xfffffffff6e9e3ac, memory: {0x4e0: 4924850c}}
    run: hl.lw.pcr [0x245884d], ->t
    expect: {t: [0xc852449]}
  - name: pattern 3
    given: {tpc: 0x1a3f57e0, sp: -91, memory: {0x8d8: 2792d46f}}
    run: hl.lw.pcr [-0x68fd3c2], ->sp
    expect: {sp: 0x6fd49227}
  - name: pattern 4
    given: {tpc: 0xff06340, a2: -91, memory: {0xac0: fd01e4a8}}
    run: hl.lw.pcr [-0x3fc1620], ->a2
    expect: {a2: 0xffffffffa8e401fd}
  - name: pattern 5
    given: {tpc: 0xfffffffffd95bfd8, s7: -91, memory: {0x4c4: bd592cf2}}
    run: hl.lw.pcr [0x9a913b], ->s7
    expect: {s7: 0xfffffffff22c59bd}
  - name: pattern 6
    given: {tpc: 0xffffffffe1cf6658, s6: -91, memory: {0x560: 1150dfbb}}
    run: hl.lw.pcr [0x78c27c2], ->s6
    expect: {s6: 0xffffffffbbdf5011}
  - name: pattern 7
    given: {tpc: 0x2436b118, s1: -91, memory: {0x91c: 5fd11124}}
    run: hl.lw.pcr [-0x90da9ff], ->s1
    expect: {s1: 0x2411d15f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0xa50: d767d793}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x012a2138000e
  - name: bit 17
    run: 0x012a213b000e
  - name: bit 18
    run: 0x012a213d000e
  - name: bit 19
    run: 0x012a2131000e
  - name: bit 22
    run: 0x012a2179000e
