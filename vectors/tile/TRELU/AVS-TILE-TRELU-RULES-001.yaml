id: AVS-TILE-TRELU-RULES-001
summary: "TRELU: numeric flags; a large tile; a second type of code 0"
instruction: TRELU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TRELU, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -1.5
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-1.5], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [0]}
  - name: no flag from -nan
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: invalid from -snan
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xff801000], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: invalid from snan
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -58 -21 -10 9}
    run: |
      BSTART.VEC TRELU, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0 0 0 9}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-15 -5 25, 19 -14 -58]}
    run: |
      BSTART.VEC TRELU, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
