id: PTO-AVS-BLOCK-B-HINT-DECODE-001
summary: "B.HINT: encoding"
instruction: B.HINT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {s2: 5}
  cases:
  - name: form 1, the fields of B.HINT BR.likely, TEMP.cool, 0xd04
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT BR.likely, TEMP.cool, 0xd04; lsrget 2, ->s2; BSTOP
  - name: form 1, the fields of B.HINT BR.unlikely, TEMP.warm, 0x4b7
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT BR.unlikely, TEMP.warm, 0x4b7; lsrget 2, ->s2; BSTOP
  - name: form 1, the fields of B.HINT NOBR.unlikely, TEMP.hot, 0x84f
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT NOBR.unlikely, TEMP.hot, 0x84f; lsrget 2, ->s2; BSTOP
  - name: form 1, the fields of B.HINT BR.likely, TEMP.warm, 0xb98
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT BR.likely, TEMP.warm, 0xb98; lsrget 2, ->s2; BSTOP
  - name: form 1, the fields of B.HINT NOBR.likely, TEMP.none, 0x6e1
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT NOBR.likely, TEMP.none, 0x6e1; lsrget 2, ->s2; BSTOP
  - name: form 1, the fields of B.HINT NOBR.unlikely, TEMP.cool, 0x37a
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT NOBR.unlikely, TEMP.cool, 0x37a; lsrget 2, ->s2; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 1, bit 1 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350031
  - name: form 1, bit 3 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x6635003b
  - name: form 1, bit 4 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350023
  - name: form 1, bit 5 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350013
  - name: form 1, bit 6 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350073
  - name: form 1, bit 7 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x663500b3
  - name: form 1, bit 8 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350133
  - name: form 1, bit 9 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350233
  - name: form 1, bit 10 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350433
  - name: form 1, bit 11 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66350833
  - name: form 1, bit 12 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66351033
  - name: form 1, bit 13 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66352033
  - name: form 1, bit 14 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x66354033
  - name: form 1, bit 19 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x663d0033
- rule: Each bit of each field is read from its own place
  expect:
  - {s2: 0x80}
  - {}
  cases:
  - name: form 2, the fields of B.HINT TRACE.begin
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.begin; lsrget 2, ->s2; BSTOP
  - name: form 2, the fields of B.HINT TRACE.end
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.end; lsrget 2, ->s2; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 2, bit 2 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009037
  - name: form 2, bit 6 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009073
  - name: form 2, bit 7 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x000090b3
  - name: form 2, bit 8 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009133
  - name: form 2, bit 9 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009233
  - name: form 2, bit 10 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009433
  - name: form 2, bit 11 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00009833
  - name: form 2, bit 13 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0000b033
  - name: form 2, bit 14 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0000d033
  - name: form 2, bit 16 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00019033
  - name: form 2, bit 17 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00029033
  - name: form 2, bit 18 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00049033
  - name: form 2, bit 19 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00089033
  - name: form 2, bit 20 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00109033
  - name: form 2, bit 21 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00209033
  - name: form 2, bit 22 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00409033
  - name: form 2, bit 23 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x00809033
  - name: form 2, bit 24 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x01009033
  - name: form 2, bit 25 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x02009033
  - name: form 2, bit 26 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04009033
  - name: form 2, bit 27 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x08009033
  - name: form 2, bit 28 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x10009033
  - name: form 2, bit 29 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x20009033
  - name: form 2, bit 30 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x40009033
  - name: form 2, bit 31 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x80009033
