id: PTO-AVS-AGU-SD-PCR-ALIAS-001
summary: SD.PCR takes its operands from any register or queue, even one that it writes
instruction: SD.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0xa5b085baa948c64e, 27], u: [28, 29, 30, 31], memory: {0x968: 1306cd4353028814}}
    run: sd.pcr t#3, [0x21a]
    expect: {memory: {0x968: 4ec648a9ba85b0a5}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [0xc99f42d449e5f26d, 29, 30, 31], memory: {0x480: 6387e30118f6af4a}}
    run: sd.pcr u#1, [224]
    expect: {memory: {0x480: 6df2e549d4429fc9}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x498: dd8c31b8b8f2c29f}}
    run: sd.pcr zero, [230]
    expect: {memory: {0x498: 0000000000000000}}
