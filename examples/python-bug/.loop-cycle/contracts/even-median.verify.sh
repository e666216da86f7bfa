#!/bin/sh
python3 -m unittest -v
