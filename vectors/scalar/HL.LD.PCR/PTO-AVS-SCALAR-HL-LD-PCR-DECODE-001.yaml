id: PTO-AVS-SCALAR-HL-LD-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LD.PCR
instruction: HL.LD.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffffb7565f0, memory: {0xa90: cbf45288ac15af70}}
    run: hl.ld.pcr [0x122a928], ->t
    expect: {t: [0x70af15ac8852f4cb]}
  - name: pattern 2
    given: {tpc: 0xffffffffee80d868, a0: -91, memory: {0x9f0: 45f3aa65224011a7}}
    run: hl.ld.pcr [0x45fcc62], ->a0
    expect: {a0: 0xa711402265aaf345}
  - name: pattern 3
    given: {tpc: 0xe7ebcac, a2: -91, memory: {0x948: efc2bd282591c33b}}
    run: hl.ld.pcr [-0x39facd9], ->a2
    expect: {a2: 0x3bc3912528bdc2ef}
  - name: pattern 4
    given: {tpc: 0xffffffffd8db14c4, sp: -91, memory: {0x708: c795a057e883bfbd}}
    run: hl.ld.pcr [0x9c93c91], ->sp
    expect: {sp: 0xbdbf83e857a095c7}
  - name: pattern 5
    given: {tpc: 0xfffffffff323ff34, s5: -91, memory: {0x9b0: 697e1c2951aa8b34}}
    run: hl.ld.pcr [0x337029f], ->s5
    expect: {s5: 0x348baa51291c7e69}
  - name: pattern 6
    given: {tpc: 0x25efb1d8, memory: {0x4e8: a3233c0155247483}}
    run: hl.ld.pcr [-0x97beb3c], ->t
    expect: {t: [0x83742455013c23a3]}
  - name: pattern 7
    given: {tpc: 0x159c7c38, a6: -91, memory: {0x998: a981dfc6fc50b801}}
    run: hl.ld.pcr [-0x5671ca8], ->a6
    expect: {a6: 0x1b850fcc6df81a9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x5e8: e71732963e985939}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x009d3138000e
  - name: bit 17
    run: 0x009d313b000e
  - name: bit 18
    run: 0x009d313d000e
  - name: bit 19
    run: 0x009d3131000e
  - name: bit 22
    run: 0x009d3179000e
  - name: bit 30
    run: 0x009d7139000e
