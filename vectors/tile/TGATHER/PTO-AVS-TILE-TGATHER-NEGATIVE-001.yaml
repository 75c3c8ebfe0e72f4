id: PTO-AVS-TILE-TGATHER-NEGATIVE-001
summary: "TGATHER: negative indices"
instruction: TGATHER
origin: avs fill, with the model's results
rule: An index, at its full width, is one of the valid rows
breaks: index-not-negative
run: |
  BSTART.SFU TGATHER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: "-1 in S16"
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -51 -7
          5 40
          -19 -4
      U#1:
        dtype: S16
        rows: |
          0 2
          2 -1
- name: "-1 in S32"
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          17 -35
          -12 25
          14 20
      U#1:
        dtype: S32
        rows: |
          1 2
          0 -1
- name: "-1 in S64"
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          11 -19
          -59 4
          46 -40
      U#1:
        dtype: S64
        rows: |
          2 2
          1 -1
- name: the least S16
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          29 -46
          -15 -58
          11 59
      U#1:
        dtype: S16
        rows: |
          2 2
          0 -32767
