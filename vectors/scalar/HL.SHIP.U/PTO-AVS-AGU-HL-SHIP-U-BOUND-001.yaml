id: PTO-AVS-AGU-HL-SHIP-U-BOUND-001
summary: HL.SHIP.U at the limits of its offset and of memory
instruction: HL.SHIP.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xcfeb8fe47250bc44, a1: 0x7fa4f86a8e434b1e, a2: 0xac4, memory: {0xac4: a5c3c7e0}}
    run: hl.ship.u a0, a1, [a2, 0]
    expect: {memory: {0xac4: 44bc1e4b}}
  - name: by -1
    given: {a0: 0x9b3279aafd44fdac, a1: 0x4b2a3ebe8787588b, a2: 0x6e7, memory: {0x6e6: 1fd3d969}}
    run: hl.ship.u a0, a1, [a2, -1]
    expect: {memory: {0x6e6: acfd8b58}}
  - name: by the largest
    given: {a0: 0x3317608b92ac4a16, a1: 0x2b2831ce095ac3eb, a2: 0xffffffffffff08f7, memory: {0x8f6: fbfb65d7}}
    run: hl.ship.u a0, a1, [a2, 0xffff]
    expect: {memory: {0x8f6: 164aebc3}}
  - name: by the smallest
    given: {a0: 0xa169f4d318fb865f, a1: 0x503cfa8fd8e043c1, a2: 0x107ac, memory: {0x7ac: 3b69b5d7}}
    run: hl.ship.u a0, a1, [a2, -0x10000]
    expect: {memory: {0x7ac: 5f86c143}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x39597f1e9cde619c, a1: 0xbfbe9ab7ad0195a7, a2: 0xff4, memory: {0xffc: d7a86760}}
    run: hl.ship.u a0, a1, [a2, 8]
    expect: {memory: {0xffc: 9c61a795}}
  - name: the end of an application's memory
    given: {a0: 0x2ab74e8a0732e1af, a1: 0xbcbdf4b4daa53d0c, a2: 0xbef, ring: 2, memory: {0xbfc: bff05b31}}
    run: hl.ship.u a0, a1, [a2, 13]
    expect: {memory: {0xbfc: afe10c3d}}
