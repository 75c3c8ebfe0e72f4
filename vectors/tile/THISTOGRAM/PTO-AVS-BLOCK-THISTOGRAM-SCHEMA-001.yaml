id: PTO-AVS-BLOCK-THISTOGRAM-SCHEMA-001
summary: "THISTOGRAM: counts header, selector"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given: {tiles: {T#1: U16 | 58388 59938 38667, U#1: U8 | 208 | 254}}
expect: {fault: TileLegality}
cases:
- rule: B.DATR names U32 for the counts, and a byte within the element
  breaks: counts-type
  cases:
  - name: no B.DATR
    given: {tiles: {T#1: U32 | 0x61599404 0x61595f33 0x6158812d, U#1: U8 | 97 | 89}}
    run: BSTART.SFU THISTOGRAM, U32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in S32
    run: BSTART.SFU THISTOGRAM, U16; B.DATR S32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U16, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in FP64
    run: BSTART.SFU THISTOGRAM, U16; B.DATR FP64, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: U32 | 0x2dce5925 0x2dce970b 0x2dce873b, U#1: U8 | 45 | 206}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 | 0*89 1*46 2*16 3*105}}
